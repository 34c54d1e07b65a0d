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

// The cells of one layer that need the same number of steps back.
struct FloodLayer {
    const std::uint64_t* rows = nullptr;  // Bit `radius + dx` of rows[radius + dz].
    std::uint64_t lit_rows = 0;           // Those that have any cells.
    std::uint64_t lit_columns = 0;        // All rows together.
    int dy = 0;
    int back = 0;
};

struct Flooded {
    std::span<const FloodLayer> layers;  // Each lit cell is in exactly one.
    Box bounds;
};

// Holds its working memory, so keep one for many lamps.
class Flood {
public:
    // The result lasts until the next call.
    Flooded spread(const World& world, const Lamp& lamp);

private:
    // What one value of `back` reached.
    struct Pass {
        std::uint64_t lit = 0;            // The layers that have any cells.
        std::vector<std::uint64_t> rows;  // All zero but for the layers in layers_.
    };

    void spread_passes(const World& world, const Lamp& lamp);
    void spread_layer(int radius, int back, int dy);
    void fetch_layers(const World& world, const Lamp& lamp, int y);

    int radius_ = 0;                     // Of the last flood.
    std::vector<std::uint64_t> closed_;  // Opaque, or reached already.
    std::uint64_t fetched_ = 0;          // The layers of closed_ that are filled in.
    std::uint64_t unfinished_ = 0;       // Those that may have open cells left.
    std::vector<Pass> passes_;           // After one that stays empty.
    std::vector<FloodLayer> layers_;
    glm::u64vec3 bits_lit_{0};  // On each axis.
};

}  // namespace cinder
