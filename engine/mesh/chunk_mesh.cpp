#include "engine/mesh/chunk_mesh.hpp"

#include <algorithm>
#include <bitset>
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
// Returns whether the faces differ.
bool paint_patch(const Chunk& blocks, Quad quad, Texel* __restrict row) {
    const int u_stride = cell_index(along(axes_of(quad.face).u));
    const int v_stride = cell_index(along(axes_of(quad.face).v));
    const int first = cell_index(quad.block(0, 0));
    const Block first_block = blocks.at(first);
    std::uint32_t differences = 0;
    for (int j = 0; j < quad.height; ++j, row += tile_width) {
        Texel tint = 0;
        for (int i = 0; i < quad.width; ++i) {
            const Block block = blocks.at(first + i * u_stride + j * v_stride);
            differences |= block.bits() ^ first_block.bits();
            row[i] = row[i + tile_width] = tint = texel_of(block.tint());
        }
        row[quad.width] = row[quad.width + tile_width] = tint;
    }
    return differences != 0;
}

}  // namespace

ChunkMesh build_mesh(const World& world, glm::ivec3 chunk) {
    ChunkMesh mesh{.chunk = chunk, .quads = find_quads(world, chunk)};
    const Chunk* blocks = world.chunk(chunk);
    if (!blocks) return mesh;
    std::ranges::copy(blocks->rows(Layer::opaque), mesh.opaque[0].begin());
    mesh.opaque[1] = transposed(mesh.opaque[0]);
    if (mesh.quads.all.empty()) return mesh;

    mesh.quads.all.shrink_to_fit();
    mesh.bounds = mesh.quads.bounds.moved(chunk * chunk_side);
    mesh.tile_height = place_patches(mesh.quads.all);
    if (!mesh.quads.has_mixed_tints) return mesh;
    mesh.tints.resize(static_cast<std::size_t>(mesh.tile_height) * tile_width);
    for (const Quad& quad : mesh.quads.all) blocks->prefetch(cell_index(quad.block(0, 0)));
    for (Quad& quad : mesh.quads.all) {
        Texel* patch = &mesh.tints[texel_index(quad, 0, 0)];
        if (quad.tint == 0 && !paint_patch(*blocks, quad, patch)) quad.tint = *patch;
    }
    return mesh;
}

}  // namespace cinder
