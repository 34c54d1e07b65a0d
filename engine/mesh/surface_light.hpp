// Smooth light and ambient occlusion, as one texel for each block corner of each quad.
#pragma once

#include "engine/light/light_field.hpp"
#include "engine/mesh/chunk_mesh.hpp"

namespace cinder {

// The cells whose light a chunk's surfaces show.
inline Box cells_lighting(glm::ivec3 chunk) {
    return cells_of(chunk).grown(1);
}

// Colour is the scattered light after gamma; alpha rises to a quarter where any sky light arrives,
// and from there to 1 with how much of the sun the corner sees.
Tile light_surfaces(const ChunkMesh& mesh, const LightField& field, const Ambience& ambience);

// Rewrites only the texels that the light reaches. Its cells must include a dark border.
void add_moving_light(const ChunkMesh& mesh, const LightField& field, const Ambience& ambience,
                      const LampSums& light, Tile& tile);

}  // namespace cinder
