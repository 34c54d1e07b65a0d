// A chunk's mesh and light, and the work of bringing them up to date. It shares nothing that can change,
// so it runs on any thread.
#pragma once

#include "engine/mesh/surface_light.hpp"

namespace cinder {

using SharedWorld = std::shared_ptr<const World>;

struct ChunkLook {
    glm::ivec3 chunk{0};
    std::shared_ptr<const ChunkMesh> mesh;    // Null if it must be built.
    std::shared_ptr<const Tile> tile;         // Null if it must be lit.
    std::shared_ptr<const LightField> field;  // Null if it must be worked out afresh.
    SharedWorld lit_world;                    // The version that `field` is right for; null without one.
};

// Keeps each part that is still right, so that a pointer that stays the same means nothing to upload.
void refresh_looks(std::span<ChunkLook> looks, const SharedWorld& world, const Ambience& ambience);

// A quick stand-in for refresh_looks that leaves the lamps' light as it was. Needs a field.
void reshape_look(ChunkLook& look, const World& world, const Ambience& ambience);

}  // namespace cinder
