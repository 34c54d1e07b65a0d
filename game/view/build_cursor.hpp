// The white box on the aimed block, and the grid that fades out along the plane of its face.
#pragma once

#include "engine/render/shapes.hpp"
#include "engine/voxel/swept_ray.hpp"

namespace cinder {

void add_build_cursor(Shapes& lines, const RayHit& aim);

}  // namespace cinder
