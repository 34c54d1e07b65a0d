// The usual voxel light, as a peer: a flat array, a queue, and the brightest of three 4-bit channels that
// each lose one level a step. All three spread in one visit.
#pragma once

#include "engine/voxel/world.hpp"

namespace cinder {

class QueueFlood {
public:
    // The rim of `cells` counts as opaque.
    QueueFlood(const World& world, const Box& cells);

    void place_lamp(glm::ivec3 cell);
    void remove_lamp(glm::ivec3 cell);
    void light_afresh();
    [[nodiscard]] std::int64_t lit_cells() const;

private:
    // A channel in each of three bytes, so that one subtraction compares them all; above them, opacity.
    using Cell = std::uint32_t;
    struct Darkened {
        int index;
        Cell light;
    };

    void spread();

    Box box_;
    std::array<int, 6> neighbours_{};
    std::vector<Cell> cells_;
    std::vector<int> lamps_;
    std::vector<int> queue_;
    std::vector<Darkened> darkened_;
};

}  // namespace cinder
