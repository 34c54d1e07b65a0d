#include "engine/light/flood.hpp"

#include <algorithm>
#include <bit>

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

std::span<const FloodRow> Flood::spread(const World& world, const Lamp& lamp) {
    rows_.clear();
    if (is_enclosed(world, lamp.cell)) return rows_;

    const int side = 2 * lamp.radius + 1;
    const int row_count = side * side;
    closed_.assign(row_count, 0);
    for (Pass& pass : passes_) {
        pass.rows.assign(row_count, 0);
        pass.lit.fill(0);
    }
    unfinished_.fill(~std::uint64_t{0});
    world.gather(Layer::opaque, Box::around(lamp.cell, lamp.radius), closed_, side);
    const std::uint64_t own_cell_if_opaque = closed_[row_count / 2] & (std::uint64_t{1} << lamp.radius);
    closed_[row_count / 2] ^= own_cell_if_opaque;

    // A way to a cell in range never leaves the range, so each pass has its own, smaller sphere.
    for (int back = 0, range = lamp.radius; range > 0; ++back, range -= back_step_cost) {
        const std::size_t rows_before = rows_.size();
        for (int dy = 0; dy < range; dy = next_outward(dy)) spread_layer(lamp.radius, back, dy);
        if (rows_.size() == rows_before) break;
    }
    rows_.front().cells ^= own_cell_if_opaque;
    return rows_;
}

// Finds the cells that need exactly `back` steps back: one step inward from those of the pass before, and
// then any number outward.
void Flood::spread_layer(int radius, int back, int dy) {
    Pass& current = passes_[back % 2];
    const Pass& previous = passes_[1 - back % 2];
    const Pass& under = dy > 0 ? current : previous;
    const Pass& over = dy < 0 ? current : previous;
    const int side = 2 * radius + 1;
    const int y = radius + dy;
    const std::uint64_t centre = std::uint64_t{1} << radius;
    const std::uint64_t below = centre - 1;
    const std::uint64_t above = ~(centre | below);
    const std::uint64_t source = back == 0 && dy == 0 ? centre : 0;

    if (std::exchange(current.lit[y], 0) != 0) std::fill_n(&current.rows[y * side], side, 0);
    const std::uint64_t seeded =
        unfinished_[y] & (source | under.lit[y - 1] | over.lit[y + 1] | previous.lit[y] |
                          (previous.lit[y] << 1) | (previous.lit[y] >> 1));
    if (seeded == 0) return;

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
    std::uint64_t finished = 0;
    const auto spread_row = [&](int dz, std::uint64_t from_beside) {
        const std::uint64_t open = ~closed[dz] & (chords[disc - dz * dz] >> (largest_lamp_radius - radius));
        std::uint64_t cells = open & (from_beside | from_under[dz] | from_over[dz] |
                                      ((before[dz] & above) >> 1) | ((before[dz] & below) << 1));
        if (cells != 0) {
            if (cells != open) cells = spread_up(cells, open & ~below) | spread_down(cells, open & ~above);
            closed[dz] |= cells;
            reached[dz] = cells;
            lit |= std::uint64_t{1} << (radius + dz);
            FloodRow& row = rows_.emplace_back();
            row.cells = cells;
            row.dy = static_cast<std::int8_t>(dy);
            row.dz = static_cast<std::int8_t>(dz);
            row.back = static_cast<std::uint8_t>(back);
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
    unfinished_[y] &= ~finished & (chords[disc] >> (largest_lamp_radius - radius));
}

}  // namespace cinder
