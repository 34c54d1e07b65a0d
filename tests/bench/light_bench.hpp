// Lamp light, beside the queue flood, and the time from an edit to its finished surfaces.
#pragma once

#include "engine/voxel/world.hpp"
#include "tests/bench/measure.hpp"

namespace cinder {

// Places a radius-15 lamp in the empty cell and removes it.
Result<Measurement> measure_lamp(const World& world, glm::ivec3 cell);
Result<Measurement> measure_full_light(const World& world);
// On the workers, until every chunk is ready to upload.
Result<Measurement> measure_edit(World world, glm::ivec3 cell);

}  // namespace cinder
