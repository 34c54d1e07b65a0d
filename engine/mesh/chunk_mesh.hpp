// What a chunk looks like apart from its light: quads, their patches in the atlas, and their tints.
#pragma once

#include <glm/gtc/type_precision.hpp>

#include "engine/mesh/quads.hpp"

namespace cinder {

using Texel = glm::u8vec4;

// A chunk's patches lie together in a tile of this width. A quad's patch has a texel for each block corner.
constexpr int tile_width = 128;
using Tile = std::vector<Texel>;

inline int texel_index(const Quad& quad, int i, int j) {
    return (quad.patch_y + j) * tile_width + quad.patch_x + i;
}

struct ChunkMesh {
    glm::ivec3 chunk{0};
    Quads quads;
    Box bounds;  // Of the blocks that show a face, in world cells.
    PaddedRows opaque;
    Tile tints;  // One texel a face, laid out like the light.

    [[nodiscard]] int tile_height() const { return static_cast<int>(tints.size() / tile_width); }
};

ChunkMesh build_mesh(const World& world, glm::ivec3 chunk);

}  // namespace cinder
