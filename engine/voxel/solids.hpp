// What a sweep can run into: the blocks, and boxes that are not on the grid, such as doors.
#pragma once

#include "engine/voxel/world.hpp"

namespace cinder {

constexpr int mm_per_block = 1000;

inline glm::dvec3 to_blocks(glm::ivec3 mm) {
    return glm::dvec3(mm) / static_cast<double>(mm_per_block);
}

inline glm::ivec3 to_mm(glm::dvec3 blocks) {
    return glm::round(blocks * static_cast<double>(mm_per_block));
}

// It owns nothing.
struct Solids {
    Solids(const World& blocks, std::span<const Box> loose_boxes_mm = {})
        : world(blocks), boxes_mm(loose_boxes_mm) {}

    const World& world;
    std::span<const Box> boxes_mm;
};

}  // namespace cinder
