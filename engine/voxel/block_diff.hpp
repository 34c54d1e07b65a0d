// The one form in which blocks change and travel. A whole world is a diff from an empty one.
#pragma once

#include "engine/voxel/chunk.hpp"

namespace cinder {

constexpr int world_reach = 2048;
inline const Box world_cells{glm::ivec3(-world_reach), glm::ivec3(world_reach)};

struct ChunkDiff {
    glm::ivec3 chunk{0};
    std::vector<Run> runs;  // In order and not overlapping.

    bool operator==(const ChunkDiff&) const = default;
};

// Each chunk appears once, in the order of chunk_before.
using BlockDiff = std::vector<ChunkDiff>;

inline bool chunk_before(glm::ivec3 a, glm::ivec3 b) {
    return std::tie(a.y, a.z, a.x) < std::tie(b.y, b.z, b.x);
}

BlockDiff fill_diff(const Box& cells, Block block);
// No cell may come twice.
BlockDiff cells_diff(std::vector<std::pair<glm::ivec3, Block>> cells);

// The bytes name their kinds, and equal diffs give equal bytes whatever other kinds exist.
Bytes encode_diff(const BlockDiff& diff, const BlockKinds& kinds);
Result<BlockDiff> decode_diff(ByteView bytes, const BlockKinds& kinds);

}  // namespace cinder
