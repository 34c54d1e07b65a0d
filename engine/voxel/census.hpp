// What a world holds, counted from its bit rows.
#pragma once

#include "engine/voxel/world.hpp"

namespace cinder {

struct Census {
    Box bounds;  // The tight box of all blocks.
    std::int64_t blocks = 0;
    std::int64_t exposed_faces = 0;  // Those that touch air.
};

Census take_census(const World& world);

}  // namespace cinder
