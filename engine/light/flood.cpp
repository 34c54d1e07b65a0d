#include "engine/light/flood.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/core/vectorised.hpp"

namespace cinder {
namespace {

// Rows are worked on in whole vectors of this many.
constexpr int rows_at_once = 8;

int rows_in_layer(int radius) {
    return (2 * radius + rows_at_once) & -rows_at_once;
}

// A layer of the cells nearer than `range`: bit 31 + dx of the row 31 + dz.
using Disc = std::array<std::uint64_t, 64 + rows_at_once>;

const Disc& disc_of(int range, int dy) {
    static const std::vector<Disc> discs = [] {
        std::vector<Disc> all;
        for (int radius = 1; radius <= largest_lamp_radius; ++radius) {
            for (int height = 0; height < radius; ++height) {
                Disc& disc = all.emplace_back();
                for (int dz = 1 - radius; dz < radius; ++dz) {
                    const int room = radius * radius - 1 - height * height - dz * dz;
                    if (room < 0) continue;
                    const auto half = static_cast<int>(std::sqrt(room));
                    disc[largest_lamp_radius + dz] = ((std::uint64_t{2} << (2 * half)) - 1)
                                                     << (largest_lamp_radius - half);
                }
            }
        }
        return all;
    }();
    return discs[range * (range - 1) / 2 + std::abs(dy)];
}

// Bit `index` if the row has any cells. It has no branch, so that loops over rows become vector code.
std::uint64_t mark_of(std::uint64_t row, std::int64_t index) {
    return ((row | -row) >> 63) << index;
}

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

// Lets the cells of a layer run away from its centre, as far as they can.
void spread_outward(std::uint64_t* __restrict cells, const std::uint64_t* __restrict open, int radius) {
    const std::uint64_t upper = ~std::uint64_t{0} << radius;
    const std::uint64_t lower = ~(upper << 1);
    // Most rows are whole already, from the layer before.
    std::uint64_t growing = 0;
    for (std::int64_t z = 0; z < rows_in_layer(radius); ++z) {
        const std::uint64_t beside = (cells[z] << 1) | (cells[z] >> 1) | cells[z - 1] | cells[z + 1];
        growing |= mark_of(beside & open[z] & ~cells[z], z);
    }
    while (growing != 0) {
        const int z =
            (growing & upper) != 0 ? std::countr_zero(growing & upper) : 63 - std::countl_zero(growing);
        const std::uint64_t row = std::uint64_t{1} << z;
        growing ^= row;
        const std::uint64_t seeds = cells[z] | cells[z + (z < radius) - (z > radius)];
        const std::uint64_t grown = spread_up(seeds, open[z] & upper) | spread_down(seeds, open[z] & lower);
        if (std::exchange(cells[z], grown) != grown) growing |= ((row & upper) << 1) | ((row & lower) >> 1);
    }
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
    const int side = rows_in_layer(lamp.radius);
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
            const std::uint64_t layer = std::uint64_t{1} << y;
            const std::uint64_t seeded = (previous.lit >> 1) | previous.lit | (previous.lit << 1) |
                                         (current.lit >> 1) | (current.lit << 1) |
                                         static_cast<std::uint64_t>(back == 0) << lamp.radius;
            if ((seeded & unfinished_ & layer) == 0) continue;
            if (((fetched_ >> y) & 1) == 0) fetch_layers(world, lamp, y);
            spread_layer(lamp.radius, back, dy);
        }
        if (layers_.size() == layers_before) break;
    }
}

Flooded Flood::spread(const World& world, const Lamp& lamp) {
    if (is_enclosed(world, lamp.cell)) return {};

    const int old_side = rows_in_layer(radius_);
    for (const FloodLayer& layer : layers_) {
        Pass& pass = passes_[layer.back + 1];
        pass.lit = 0;
        std::fill_n(&pass.rows[(radius_ + layer.dy) * old_side], old_side, 0);
    }
    layers_.clear();
    radius_ = lamp.radius;
    const int side = rows_in_layer(lamp.radius);
    if (std::ssize(closed_) < side * side || std::ssize(passes_) < lamp.radius / back_step_cost + 2) {
        closed_.resize(side * side);
        passes_.assign(lamp.radius / back_step_cost + 2,
                       {.rows = std::vector<std::uint64_t>(closed_.size())});
    }
    unfinished_ = ~std::uint64_t{0};
    fetched_ = 0;
    bits_lit_ = {};

    fetch_layers(world, lamp, lamp.radius);
    const int middle = lamp.radius * side + lamp.radius;
    std::uint64_t& own_row = closed_[middle];
    const std::uint64_t own_cell_if_opaque = own_row & (std::uint64_t{1} << lamp.radius);
    own_row ^= own_cell_if_opaque;
    spread_passes(world, lamp);
    passes_[1].rows[middle] ^= own_cell_if_opaque;

    const auto [xs, ys, zs] = std::tuple(bits_lit_.x, bits_lit_.y, bits_lit_.z);
    const Box bits{{std::countr_zero(xs), std::countr_zero(ys), std::countr_zero(zs)},
                   {std::bit_width(xs), std::bit_width(ys), std::bit_width(zs)}};
    return {layers_, bits.moved(lamp.cell - lamp.radius)};
}

// Finds the cells that need exactly `back` steps back: one step inward from those of the pass before, and
// then any number outward.
void Flood::spread_layer(int radius, int back, int dy) {
    Pass& current = passes_[back + 1];
    const Pass& previous = passes_[back];
    const std::int64_t side = rows_in_layer(radius);
    const int y = radius + dy;
    const std::uint64_t* under = &(dy > 0 ? current : previous).rows[(y - 1) * side];
    const std::uint64_t* over = &(dy < 0 ? current : previous).rows[(y + 1) * side];
    const std::uint64_t* before = &previous.rows[y * side];
    std::uint64_t* cells = &current.rows[y * side];
    std::uint64_t* closed = &closed_[y * side];
    const std::uint64_t margin = largest_lamp_radius - radius;
    const std::uint64_t* disc = &disc_of(radius - back_step_cost * back, dy)[margin];

    // Any step from the pass before will do: the cells that lie outward of it are closed.
    std::array<std::uint64_t, 64> open;  // NOLINT(*-member-init): the next loop fills what is read.
    std::uint64_t seeds = 0;
    CINDER_INDEPENDENT_TURNS
    for (std::int64_t z = 0; z < side; ++z) {
        open[z] = ~closed[z] & (disc[z] >> margin);
        seeds |= cells[z] = open[z] & (under[z] | over[z] | before[z - 1] | before[z + 1] | (before[z] >> 1) |
                                       (before[z] << 1));
    }
    if (back == 0 && dy == 0) seeds = cells[radius] = std::uint64_t{1} << radius;
    if (seeds == 0) return;
    spread_outward(cells, open.data(), radius);

    std::uint64_t lit = 0;
    std::uint64_t columns = 0;
    std::uint64_t left = 0;
    CINDER_INDEPENDENT_TURNS
    for (std::int64_t z = 0; z < side; ++z) {
        closed[z] |= cells[z];
        columns |= cells[z];
        left |= open[z] ^ cells[z];
        lit |= mark_of(cells[z], z);
    }
    const std::uint64_t layer = std::uint64_t{1} << y;
    current.lit |= layer;
    if (left == 0) unfinished_ ^= layer;
    bits_lit_ |= glm::u64vec3(columns, layer, lit);
    layers_.push_back({cells, lit, columns, dy, back});
}

}  // namespace cinder
