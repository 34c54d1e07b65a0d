// Reads and writes MagicaVoxel files. Their cell (x, y, z) is our (x, z, -1 - y).
#pragma once

#include "engine/formats/exported.hpp"
#include "engine/voxel/world.hpp"

namespace cinder {

// The first frame of the whole scene.
Result<BlockDiff> read_vox(ByteView file, KindId plain, KindId glowing);
// Lamps glow. More than 255 colours are reduced to that many.
Result<Exported> write_vox(const World& world);

}  // namespace cinder
