// Reads Ace of Spades maps: 512 x 512 columns of 64 cells, with no header.
#pragma once

#include "engine/voxel/block_diff.hpp"

namespace cinder {

// The lowest layer, y = 0, is the map's water.
Result<BlockDiff> read_vxl(ByteView file, KindId kind);

}  // namespace cinder
