// The blocks of each shape that a builder can draw. Corners and ends are included, in either order.
#pragma once

#include "engine/voxel/diff_builder.hpp"

namespace cinder {

Result<BlockDiff> box_shape(glm::ivec3 corner, glm::ivec3 opposite, Block block);
// One block thick, and with all inside it cleared.
Result<BlockDiff> room_shape(glm::ivec3 corner, glm::ivec3 opposite, Block block);
Result<BlockDiff> line_shape(glm::ivec3 from, glm::ivec3 to, Block block);
// Upright, at any angle. Its blocks meet face to face, so that neither light nor a player gets through.
Result<BlockDiff> wall_shape(glm::ivec3 from, glm::ivec3 to, Block block);
// They rise from one corner to the other along the longer side, and are solid underneath.
Result<BlockDiff> stairs_shape(glm::ivec3 from, glm::ivec3 to, Block block);
Result<BlockDiff> sphere_shape(glm::ivec3 centre, int radius, Block block);
// From the middle of one end. A negative length goes the other way.
Result<BlockDiff> cylinder_shape(glm::ivec3 base, int radius, int length, int axis, Block block);

// Whether a cell this far from the middle belongs to a ball or a disc.
inline bool is_within(glm::ivec3 offset, int radius) {
    return offset.x * offset.x + offset.y * offset.y + offset.z * offset.z <= radius * (radius + 1);
}

Result<> check_in_world(const Box& cells);
Result<> check_radius(int radius);

}  // namespace cinder
