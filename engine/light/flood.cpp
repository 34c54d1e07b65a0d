#include "engine/light/flood.hpp"

#include <algorithm>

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
    previous_.assign(row_count, 0);
    current_.resize(row_count);
    world.gather(Layer::opaque, Box::around(lamp.cell, lamp.radius), closed_, side);
    const std::uint64_t own_cell_if_opaque = closed_[row_count / 2] & (std::uint64_t{1} << lamp.radius);
    closed_[row_count / 2] ^= own_cell_if_opaque;

    for (int back = 0; back * back_step_cost < lamp.radius; ++back) {
        const std::size_t rows_before = rows_.size();
        spread_pass(lamp.radius, back);
        if (rows_.size() == rows_before) break;
        std::swap(previous_, current_);
    }
    rows_.front().cells ^= own_cell_if_opaque;
    return rows_;
}

// Finds the cells that need exactly `back` steps back: one step inward from those of the pass before, and
// then any number outward. A way to a cell in range never leaves the range, so each pass has its own sphere.
void Flood::spread_pass(int radius, int back) {
    const int side = 2 * radius + 1;
    const int range = radius - back_step_cost * back;
    const std::uint64_t centre = std::uint64_t{1} << radius;
    const std::uint64_t below = centre - 1;
    const std::uint64_t above = ~(centre | below);

    for (int dy = 0; dy < range; dy = next_outward(dy)) {
        const auto& from_lower_y = dy > 0 ? current_ : previous_;
        const auto& from_higher_y = dy < 0 ? current_ : previous_;
        const int disc = range * range - 1 - dy * dy;
        for (int dz = 0; dz * dz <= disc; dz = next_outward(dz)) {
            const int row = (radius + dy) * side + radius + dz;
            std::uint64_t cells = from_lower_y[row - side] | from_higher_y[row + side] |
                                  (dz > 0 ? current_ : previous_)[row - 1] |
                                  (dz < 0 ? current_ : previous_)[row + 1] | ((previous_[row] & above) >> 1) |
                                  ((previous_[row] & below) << 1);
            if (back == 0 && dy == 0 && dz == 0) cells = centre;

            const std::uint64_t open =
                ~closed_[row] & (chords[disc - dz * dz] >> (largest_lamp_radius - radius));
            cells &= open;
            if (cells != 0) {
                cells = spread_up(cells, open & ~below) | spread_down(cells, open & ~above);
                closed_[row] |= cells;
                rows_.push_back({cells, static_cast<std::int8_t>(dy), static_cast<std::int8_t>(dz),
                                 static_cast<std::uint8_t>(back)});
            }
            current_[row] = cells;
        }
    }
}

}  // namespace cinder
