// Reads and writes Ace of Spades maps: 512 x 512 columns of 64 cells, with no header.
#pragma once

#include "engine/formats/exported.hpp"
#include "engine/voxel/world.hpp"

namespace cinder {

// The lowest layer, y = 0, is the map's water.
Result<BlockDiff> read_vxl(ByteView file, KindId kind);
// Blocks keep their coordinates if they fit the map, and are otherwise moved onto it.
Exported write_vxl(const World& world);

}  // namespace cinder
