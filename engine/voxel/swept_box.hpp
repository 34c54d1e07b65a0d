// The one moving box. It is measured in whole millimetres, so no rounding can push it into a wall.
#pragma once

#include "engine/voxel/solids.hpp"

namespace cinder {

Box cells_touched(const Box& box_mm);
bool overlaps_blocks(const Solids& solids, const Box& box_mm);

struct BoxMove {
    glm::ivec3 moved_mm{0};
    glm::bvec3 blocked{false};
};

// Moves as far as it can, sliding along what it meets. Blocks that it starts inside do not hold it.
BoxMove sweep_box(const Solids& solids, const Box& box_mm, glm::ivec3 offset_mm);

}  // namespace cinder
