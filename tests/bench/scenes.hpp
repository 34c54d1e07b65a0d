// The worlds that the benchmarks run on. docs/performance.md describes them.
#pragma once

#include "engine/voxel/world.hpp"

namespace cinder {

inline const Box meshing_cells{{0, 0, 0}, {256, 64, 256}};
inline const Box lighting_cells{{0, 0, 0}, {128, 64, 128}};

World rooms_scene(const SharedKinds& kinds, const Box& cells, bool lit);
World terrain_scene(const SharedKinds& kinds);
World noise_scene(const SharedKinds& kinds);
// One low, lit storey of lighting_cells, in which every bolt lights floor and ceiling.
World hall_scene(const SharedKinds& kinds);
// With a shell of stone round lighting_cells.
World sealed(World world);

}  // namespace cinder
