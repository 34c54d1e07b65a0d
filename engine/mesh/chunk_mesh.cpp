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

// For each kind, its tint if it has only one in the chunk.
std::array<std::optional<Rgb>, 256> sole_tints(const Chunk& blocks) {
    std::array<std::optional<Rgb>, 256> tints{};
    std::bitset<256> seen;
    for (const Block block : blocks.palette()) {
        tints[block.kind()] = seen[block.kind()] ? std::nullopt : std::optional(block.tint());
        seen[block.kind()] = true;
    }
    return tints;
}

// The spare last row and column repeat their neighbours, for pixels that round past the quad's edge.
// Returns whether the faces differ.
bool paint_patch(const Chunk& blocks, const Quad& quad, Tile& tints) {
    const int u_stride = cell_index(along(axes_of(quad.face).u));
    const int v_stride = cell_index(along(axes_of(quad.face).v));
    const int first = cell_index(quad.block(0, 0));
    Texel* row = &tints[texel_index(quad, 0, 0)];
    std::uint32_t differences = 0;
    for (int j = 0; j < quad.height; ++j, row += tile_width) {
        Texel tint = 0;
        for (int i = 0; i < quad.width; ++i) {
            const Block block = blocks.at(first + i * u_stride + j * v_stride);
            differences |= block.bits() ^ blocks.at(first).bits();
            row[i] = row[i + tile_width] = tint = texel_of(block.tint());
        }
        row[quad.width] = row[quad.width + tile_width] = tint;
    }
    return differences != 0;
}

// Of the blocks behind the quads.
Box bounds_of(const std::vector<Quad>& quads) {
    std::array<std::array<std::uint32_t, 3>, 3> used{};  // By the normal's axis: along it, along u, along v.
    for (const Quad& quad : quads) {
        auto& [depths, us, vs] = used[quad.face / 2];
        depths |= 1U << quad.depth;
        us |= bit_run(quad.u, quad.width);
        vs |= bit_run(quad.v, quad.height);
    }
    glm::uvec3 bits(0);
    for (int axis = 0; axis < 3; ++axis) {
        const FaceAxes axes = axes_of(2 * axis);
        bits[axes.normal] |= used[axis][0];
        bits[axes.u] |= used[axis][1];
        bits[axes.v] |= used[axis][2];
    }
    return {glm::findLSB(bits), glm::findMSB(bits) + 1};
}

}  // namespace

ChunkMesh build_mesh(const World& world, glm::ivec3 chunk) {
    ChunkMesh mesh{.chunk = chunk, .quads = find_quads(world, chunk)};
    const Chunk* blocks = world.chunk(chunk);
    if (!blocks) return mesh;
    std::ranges::copy(blocks->rows(Layer::opaque), mesh.opaque[0].begin());
    mesh.opaque[1] = transposed(mesh.opaque[0]);
    if (mesh.quads.all.empty()) return mesh;

    mesh.bounds = bounds_of(mesh.quads.all).moved(chunk * chunk_side);
    mesh.tile_height = place_patches(mesh.quads.all);
    const auto tints = sole_tints(*blocks);
    for (Quad& quad : mesh.quads.all) {
        if (const auto& tint = tints[quad.kind]) {
            quad.tint = texel_of(*tint);
            continue;
        }
        mesh.tints.resize(static_cast<std::size_t>(mesh.tile_height) * tile_width);
        if (!paint_patch(*blocks, quad, mesh.tints)) quad.tint = mesh.tints[texel_index(quad, 0, 0)];
    }
    return mesh;
}

}  // namespace cinder
