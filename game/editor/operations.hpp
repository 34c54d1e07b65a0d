// What a builder asks for, resolved to the block diff that does it.
#pragma once

#include "engine/voxel/world.hpp"

namespace cinder {

constexpr std::int64_t most_blocks_in_edit = 64'000'000;

// Both corners are included, in either order.
Result<BlockDiff> fill_operation(glm::ivec3 corner, glm::ivec3 opposite, Block block);

}  // namespace cinder
