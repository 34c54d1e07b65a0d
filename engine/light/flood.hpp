// Where one light reaches, found on 64-bit rows.
//
// Light goes from face to face through cells that are not opaque. If the shortest way to a cell has
// `back` steps that lead toward the light, the cell counts as being at the straight distance plus
// 3 * back. So pools are round, a doorway throws a shaft, and a wall stops light.
#pragma once

#include <cmath>

#include "engine/voxel/world.hpp"

namespace cinder {

constexpr int back_step_cost = 3;

struct Lamp {
    glm::ivec3 cell{0};
    int radius = 0;       // Blocks, up to largest_lamp_radius.
    glm::vec3 colour{0};  // Tint times strength.

    bool operator==(const Lamp&) const = default;
    [[nodiscard]] Box reach() const { return Box::around(cell, radius - 1); }
    [[nodiscard]] bool can_reach(const Box& cells) const;
};

// The share of a lamp's colour that arrives in a cell.
inline float falloff(int distance_squared, int back, int radius) {
    const float distance =
        std::sqrt(static_cast<float>(distance_squared)) + static_cast<float>(back_step_cost * back);
    const float nearness = 1 - distance * (1 / static_cast<float>(radius));
    return nearness * nearness;
}

struct FloodRow {
    std::uint64_t cells = 0;  // Bit `radius + dx`.
    std::int8_t dy = 0;
    std::int8_t dz = 0;
    std::uint8_t back = 0;
};

// Holds its working memory, so keep one for many lamps.
class Flood {
public:
    // Each lit cell is in exactly one row. The rows last until the next call.
    std::span<const FloodRow> spread(const World& world, const Lamp& lamp);

private:
    // What one pass reached. Bit z of lit[y] says that the row (y, z) has any cells.
    struct Pass {
        std::vector<std::uint64_t> rows;
        std::array<std::uint64_t, 64> lit{};
    };

    void spread_layer(int radius, int back, int dy);

    std::vector<std::uint64_t> closed_;           // Opaque, or reached already.
    std::array<std::uint64_t, 64> unfinished_{};  // Like Pass::lit, for rows that may have open cells left.
    std::array<Pass, 2> passes_;                  // This one and the one before, in turns.
    std::vector<FloodRow> rows_;
};

}  // namespace cinder
