#include "engine/light/flood.hpp"

#include <algorithm>
#include <bit>

#include "engine/core/vectorised.hpp"

namespace cinder {
namespace {

// chords[n] has the bits 31 + dx with dx * dx <= n.
constexpr auto chords = [] {
    std::array<std::uint64_t, std::size_t{largest_lamp_radius} * largest_lamp_radius> table{};
    for (int n = 0, half = 0; n < std::ssize(table); ++n) {
        if ((half + 1) * (half + 1) <= n) ++half;
        table[n] = ((std::uint64_t{2} << (2 * half)) - 1) << (largest_lamp_radius - half);
    }
    return table;
}();

// A carry runs up through open cells by itself.
std::uint64_t spread_up(std::uint64_t seeds, std::uint64_t open) {
    seeds &= open;
    return (((open + seeds) ^ open) & open) | seeds;
}

std::uint64_t spread_down(std::uint64_t seeds, std::uint64_t open) {
    seeds &= open;
    if (((seeds >> 1) & open & ~seeds) == 0) return seeds;
    for (int shift = 1; shift < 32; shift *= 2) {
        seeds |= (seeds >> shift) & open;
        open &= open >> shift;
    }
    return seeds;
}

// 0, 1, -1, 2, -2 and so on: a row comes after its neighbour on the lamp's side.
int next_outward(int offset) {
    return offset > 0 ? -offset : 1 - offset;
}

bool is_enclosed(const World& world, glm::ivec3 cell) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const int side : {-1, 1}) {
            if (!world.kinds()[world.at(cell + along(axis, side))].opaque) return false;
        }
    }
    return true;
}

}  // namespace

bool Lamp::can_reach(const Box& cells) const {
    const glm::ivec3 gap = glm::clamp(cell, cells.min, cells.max - 1) - cell;
    return gap.x * gap.x + gap.y * gap.y + gap.z * gap.z < radius * radius;
}

// Indoors, light reaches few layers, so they are fetched as it does, a few at a time.
void Flood::fetch_layers(const World& world, const Lamp& lamp, int y) {
    constexpr int layers_at_once = 8;
    const int side = 2 * lamp.radius + 1;
    Box cells = Box::around(lamp.cell, lamp.radius);
    const int bottom = cells.min.y;
    const int slab = (bottom + y) & -layers_at_once;
    cells.min.y = std::max(cells.min.y, slab);
    cells.max.y = std::min(cells.max.y, slab + layers_at_once);
    const std::span rows = std::span(closed_).subspan((cells.min.y - bottom) * side, cells.size().y * side);
    std::ranges::fill(rows, 0);
    world.gather(Layer::opaque, cells, rows, side);
    fetched_ |= ((std::uint64_t{1} << cells.size().y) - 1) << (cells.min.y - bottom);
}

// A way to a cell in range never leaves the range, so each pass has its own, smaller sphere.
CINDER_VECTORISED void Flood::spread_passes(const World& world, const Lamp& lamp) {
    for (int back = 0, range = lamp.radius; range > 0; ++back, range -= back_step_cost) {
        const Pass& current = passes_[back + 1];
        const Pass& previous = passes_[back];
        const std::size_t layers_before = layers_.size();
        for (int dy = 0; dy < range; dy = next_outward(dy)) {
            const int y = lamp.radius + dy;
            const std::uint64_t source = static_cast<std::uint64_t>(back == 0 && dy == 0) << lamp.radius;
            const std::uint64_t beside = previous.lit[y] | (previous.lit[y] << 1) | (previous.lit[y] >> 1);
            const std::uint64_t seeded =
                unfinished_[y] & (source | beside | (dy > 0 ? current : previous).lit[y - 1] |
                                  (dy < 0 ? current : previous).lit[y + 1]);
            if (seeded == 0) continue;
            if (((fetched_ >> y) & 1) == 0) fetch_layers(world, lamp, y);
            spread_layer(lamp.radius, back, dy, seeded);
        }
        if (layers_.size() == layers_before) break;
    }
}

Flooded Flood::spread(const World& world, const Lamp& lamp) {
    if (is_enclosed(world, lamp.cell)) return {};

    const int old_side = 2 * radius_ + 1;
    for (const FloodLayer& layer : layers_) {
        Pass& pass = passes_[layer.back + 1];
        pass.lit[radius_ + layer.dy] = 0;
        std::fill_n(&pass.rows[(radius_ + layer.dy) * old_side], old_side, 0);
    }
    layers_.clear();
    radius_ = lamp.radius;
    const int side = 2 * lamp.radius + 1;
    if (std::ssize(closed_) < side * side) {
        closed_.resize(side * side);
        passes_.assign(lamp.radius / back_step_cost + 2,
                       {.rows = std::vector<std::uint64_t>(closed_.size())});
    }
    unfinished_.fill(~std::uint64_t{0});
    fetched_ = 0;
    bits_lit_ = {};

    fetch_layers(world, lamp, lamp.radius);
    std::uint64_t& own_row = closed_[side * side / 2];
    const std::uint64_t own_cell_if_opaque = own_row & (std::uint64_t{1} << lamp.radius);
    own_row ^= own_cell_if_opaque;
    spread_passes(world, lamp);
    passes_[1].rows[side * side / 2] ^= own_cell_if_opaque;

    const auto [xs, ys, zs] = std::tuple(bits_lit_.x, bits_lit_.y, bits_lit_.z);
    const Box bits{{std::countr_zero(xs), std::countr_zero(ys), std::countr_zero(zs)},
                   {std::bit_width(xs), std::bit_width(ys), std::bit_width(zs)}};
    return {layers_, bits.moved(lamp.cell - lamp.radius)};
}

// Finds the cells that need exactly `back` steps back: one step inward from those of the pass before, and
// then any number outward.
void Flood::spread_layer(int radius, int back, int dy, std::uint64_t seeded) {
    Pass& current = passes_[back + 1];
    const Pass& previous = passes_[back];
    const Pass& under = dy > 0 ? current : previous;
    const Pass& over = dy < 0 ? current : previous;
    const int side = 2 * radius + 1;
    const int y = radius + dy;
    const std::uint64_t centre = std::uint64_t{1} << radius;
    const std::uint64_t below = centre - 1;
    const std::uint64_t above = ~(centre | below);
    const std::uint64_t source = back == 0 && dy == 0 ? centre : 0;

    // These are all indexed by dz.
    const int middle = y * side + radius;
    const std::uint64_t* from_under = &under.rows[middle - side];
    const std::uint64_t* from_over = &over.rows[middle + side];
    const std::uint64_t* before = &previous.rows[middle];
    std::uint64_t* reached = &current.rows[middle];
    std::uint64_t* closed = &closed_[middle];

    const int range = radius - back_step_cost * back;
    const int disc = range * range - 1 - dy * dy;
    std::uint64_t lit = 0;
    std::uint64_t columns = 0;
    std::uint64_t finished = 0;
    const auto spread_row = [&](int dz, std::uint64_t from_beside) {
        const std::uint64_t open = ~closed[dz] & (chords[disc - dz * dz] >> (largest_lamp_radius - radius));
        std::uint64_t cells = open & (from_beside | from_under[dz] | from_over[dz] |
                                      ((before[dz] & above) >> 1) | ((before[dz] & below) << 1));
        if (cells != 0) {
            if (cells != open) cells = spread_up(cells, open & ~below) | spread_down(cells, open & ~above);
            closed[dz] |= cells;
            reached[dz] = cells;
            columns |= cells;
            lit |= std::uint64_t{1} << (radius + dz);
        }
        finished |= static_cast<std::uint64_t>(cells == open) << (radius + dz);
        return cells;
    };

    const std::uint64_t in_middle = spread_row(0, source | before[-1] | before[1]);
    for (const int step : {1, -1}) {
        const int farthest_seed =
            step > 0 ? 63 - std::countl_zero(seeded) - radius : radius - std::countr_zero(seeded);
        std::uint64_t inner = in_middle;
        for (int out = 1; out * out <= disc && (inner != 0 || out <= farthest_seed); ++out)
            inner = spread_row(out * step, inner | before[(out + 1) * step]);
    }
    current.lit[y] = lit;
    bits_lit_ |= glm::u64vec3(columns, static_cast<std::uint64_t>(lit != 0) << y, lit);
    unfinished_[y] &= ~finished & (chords[disc] >> (largest_lamp_radius - radius));
    if (lit != 0) layers_.push_back({reached - radius, lit, dy, back});
}

}  // namespace cinder
