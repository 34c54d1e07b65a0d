// The operations that depend on the blocks that are there already.
#pragma once

#include "engine/voxel/diff_builder.hpp"

namespace cinder {

constexpr int largest_brush_radius = 32;

// Every block of one kind in a box, or only those of one tint too.
Result<BlockDiff> replace_blocks(const World& world, const Box& cells, KindId kind, std::optional<Rgb> tint,
                                 Block block);
// All equal blocks that are joined to this one. Air fills as a basin does, up to the height of the start.
Result<BlockDiff> flood_blocks(const World& world, glm::ivec3 start, Block block);
// Pulls out the flat stretch of one kind that this face is part of. A negative depth pushes it in.
Result<BlockDiff> extrude_face(const World& world, glm::ivec3 cell, glm::ivec3 normal, int depth);
Result<BlockDiff> paint_blocks(const World& world, glm::ivec3 centre, int radius, Rgb tint);
// Darkens surfaces unevenly, most in the middle and in corners. Lamps and glass stay clean.
Result<BlockDiff> soil_blocks(const World& world, glm::ivec3 centre, int radius, double strength);

// Every ordinary block that is open above becomes `turf`; or, to mow, all that has blades becomes `grass`.
Result<BlockDiff> sow_blocks(const World& world, glm::ivec3 centre, int radius, bool mows);

}  // namespace cinder
