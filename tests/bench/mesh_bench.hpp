// Meshing with smooth light and ambient occlusion, beside stb_voxel_render. Both are handed their light.
#pragma once

#include "engine/voxel/world.hpp"
#include "tests/bench/measure.hpp"

namespace cinder {

Result<Measurement> measure_meshing(const World& world);
// Greedy quads alone.
Result<Measurement> measure_geometry(const World& world);

}  // namespace cinder
