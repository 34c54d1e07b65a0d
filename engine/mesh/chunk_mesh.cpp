#include "engine/mesh/chunk_mesh.hpp"

#include <numeric>

namespace cinder {
namespace {

// Lays patches on shelves, tallest first. Returns the tile's height.
int place_patches(std::vector<Quad>& quads) {
    std::array<std::size_t, chunk_side + 1> next_slot{};
    for (const Quad& quad : quads) ++next_slot[chunk_side - quad.height + 1];
    std::partial_sum(next_slot.begin(), next_slot.end(), next_slot.begin());
    std::vector<Quad*> tallest_first(quads.size());
    for (Quad& quad : quads) tallest_first[next_slot[chunk_side - quad.height]++] = &quad;

    int x = tile_width;
    int shelf = 0;
    int height = 0;
    for (Quad* quad : tallest_first) {
        if (x + quad->width + 1 > tile_width) {
            x = 0;
            shelf = height;
            height += quad->height + 1;
        }
        quad->patch_x = static_cast<std::uint8_t>(x);
        quad->patch_y = static_cast<std::uint16_t>(shelf);
        x += quad->width + 1;
    }
    return height;
}

// The spare last row and column repeat their neighbours, for pixels that round past the quad's edge.
void paint_patch(const Chunk& blocks, const Quad& quad, Tile& tints) {
    const int u_stride = cell_index(along(axes_of(quad.face).u));
    for (int j = 0; j <= quad.height; ++j) {
        const int first = cell_index(quad.block(0, std::min(j, quad.height - 1)));
        Texel* row = &tints[texel_index(quad, 0, j)];
        for (int i = 0; i < quad.width; ++i) {
            const std::uint32_t tint = blocks.at(first + i * u_stride).tint().hex;
            row[i] = Texel(tint >> 16, tint >> 8, tint, 255);
        }
        row[quad.width] = row[quad.width - 1];
    }
}

}  // namespace

ChunkMesh build_mesh(const World& world, glm::ivec3 chunk) {
    ChunkMesh mesh{.chunk = chunk, .opaque = PaddedRows(world, chunk, Layer::opaque)};
    mesh.quads = find_quads(world, chunk, mesh.opaque);
    mesh.tints.resize(static_cast<std::size_t>(place_patches(mesh.quads.all)) * tile_width);
    const Chunk* blocks = world.chunk(chunk);
    for (const Quad& quad : mesh.quads.all) {
        paint_patch(*blocks, quad, mesh.tints);
        mesh.bounds = mesh.bounds.joined({quad.block(0, 0), quad.block(quad.width - 1, quad.height - 1) + 1});
    }
    mesh.bounds = mesh.bounds.moved(chunk * chunk_side);
    return mesh;
}

}  // namespace cinder
