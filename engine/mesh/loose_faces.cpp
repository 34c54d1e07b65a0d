#include "engine/mesh/loose_faces.hpp"

#include "engine/mesh/chunk_mesh.hpp"

namespace cinder {

std::vector<LooseFace> loose_faces_of(const BlockDiff& blocks, const SharedKinds& kinds, std::size_t most) {
    World world(kinds);
    if (!world.apply(blocks)) return {};
    std::vector<LooseFace> merged;
    std::size_t count = 0;
    for (const glm::ivec3 chunk : world.chunk_positions()) {
        for (const ChunkMesh mesh = build_mesh(world, chunk); const Quad& quad : mesh.quads.all) {
            const Box cells = quad.blocks().moved(chunk * chunk_side);
            merged.push_back({cells, quad.face, world.at(cells.min)});
            count += cells.volume();
        }
        if (merged.size() > most) return {};
    }
    if (count > most) return merged;
    std::vector<LooseFace> faces;
    for (const LooseFace& whole : merged) {
        for (const glm::ivec3 cell : whole.cells)
            faces.push_back({Box::around(cell), whole.face, world.at(cell)});
    }
    return faces;
}

}  // namespace cinder
