// What a chunk looks like apart from its light: quads, their patches in the atlas, and their tints.
#pragma once

#include "engine/mesh/quads.hpp"

namespace cinder {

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
    // The opaque blocks that the quads were made from, with rows along x and along z.
    std::array<BitVolume, 2> opaque{};
    int tile_height = 0;
    Tile tints;  // One texel a face, laid out like the light. Empty if no quad needs it.
};

ChunkMesh build_mesh(const World& world, glm::ivec3 chunk);

}  // namespace cinder
