// Making block diffs from rows of cells, and reading them back as rows.
#pragma once

#include "engine/voxel/world.hpp"

namespace cinder {

// Equal blocks from `start` along +X.
struct Row {
    glm::ivec3 start{0};
    int length = 0;
    Block block;
};

// Where things overlap, the last one added wins. What lies outside the world is left out.
class DiffBuilder {
public:
    void add(const Row& row);
    void add(const Box& cells, Block block);
    void add(const BlockDiff& diff);
    // `block_at(i)` is for the cell i steps along +X, and gives nothing for one that is to be left alone.
    template <class BlockAt>
    void add_cells(glm::ivec3 start, int length, BlockAt block_at) {
        std::optional<Block> current;
        for (int first = 0, i = 0; i <= length; ++i) {
            const std::optional<Block> block = i < length ? std::optional<Block>(block_at(i)) : std::nullopt;
            if (block == current) continue;
            if (current) add({start + along(0, first), i - first, *current});
            current = block;
            first = i;
        }
    }

    [[nodiscard]] bool reached_outside() const { return reached_outside_; }
    BlockDiff finish();

private:
    void add_run(glm::ivec3 chunk, const Run& run);

    ChunkMap<std::vector<Run>> runs_;
    glm::ivec3 last_chunk_{0};
    std::vector<Run>* last_runs_ = nullptr;
    bool reached_outside_ = false;
};

template <class Visit>
void for_each_row(const BlockDiff& diff, Visit visit) {
    for (const auto& [chunk, runs] : diff) {
        for (const Run& run : runs) {
            for (int first = run.first, end = first + run.count; first < end;) {
                const int length = std::min(end - first, chunk_side - first % chunk_side);
                visit(Row{chunk * chunk_side + local_cell(first), length, run.block});
                first += length;
            }
        }
    }
}

// Grows the last run if this one goes on from it.
void append_run(std::vector<Run>& runs, const Run& run);

std::int64_t cell_count(const BlockDiff& diff);
Box bounds_of(const BlockDiff& diff);
// Just the cells in which the two differ, as `after` has them.
BlockDiff diff_between(const World& before, const World& after);
// The blocks in a box, without its air.
BlockDiff blocks_within(const World& world, const Box& cells);

}  // namespace cinder
