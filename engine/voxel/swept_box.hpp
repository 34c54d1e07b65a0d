// The one moving box. It is measured in whole millimetres, so no rounding can push it into a wall.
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

Box cells_touched(const Box& box_mm);
bool overlaps_blocks(const World& world, const Box& box_mm);

struct BoxMove {
    glm::ivec3 moved_mm{0};
    glm::bvec3 blocked{false};
};

// Moves as far as it can, sliding along what it meets. Blocks that it starts inside do not hold it.
BoxMove sweep_box(const World& world, const Box& box_mm, glm::ivec3 offset_mm);

}  // namespace cinder
