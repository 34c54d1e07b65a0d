#include "engine/voxel/census.hpp"

#include <bit>

namespace cinder {

Census take_census(const World& world) {
    Census census;
    const auto row_at = [&](glm::ivec3 start) {
        const Chunk* chunk = world.chunk(chunk_of(start));
        return chunk ? chunk->rows(Layer::solid)[row_index(start.y, start.z)] : 0U;
    };
    for (const glm::ivec3 position : world.chunk_positions()) {
        for (int index = 0; index < chunk_cells; index += chunk_side) {
            const glm::ivec3 start = position * chunk_side + local_cell(index);
            const std::uint32_t row = row_at(start);
            if (row == 0) continue;
            census.bounds =
                census.bounds.joined(Box::between(start + along(0, std::countr_zero(row)),
                                                  start + along(0, chunk_side - 1 - std::countl_zero(row))));
            census.blocks += std::popcount(row);
            // Two blocks that touch hide two faces, and each pair is counted from its lower block.
            const int pairs =
                std::popcount(row & (row >> 1 | row_at(start + along(0, chunk_side)) << (chunk_side - 1))) +
                std::popcount(row & row_at(start + along(1))) + std::popcount(row & row_at(start + along(2)));
            census.exposed_faces += 6 * std::popcount(row) - 2 * pairs;
        }
    }
    return census;
}

}  // namespace cinder
