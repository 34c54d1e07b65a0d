#include "engine/voxel/diff_builder.hpp"

#include <algorithm>

#include "engine/core/workers.hpp"

namespace cinder {
namespace {

bool are_in_order(std::span<const Run> runs) {
    return std::ranges::adjacent_find(
               runs, [](const Run& a, const Run& b) { return a.first + a.count > b.first; }) == runs.end();
}

std::vector<Run> without_overlaps(std::span<const Run> runs) {
    std::array<Block, chunk_cells> blocks;
    std::array<bool, chunk_cells> written{};
    for (const Run& run : runs) {
        std::fill_n(&blocks[run.first], run.count, run.block);
        std::fill_n(&written[run.first], run.count, true);
    }
    std::vector<Run> tidy;
    for (int index = 0; index < chunk_cells; ++index) {
        if (written[index]) append_run(tidy, {static_cast<std::uint16_t>(index), 1, blocks[index]});
    }
    return tidy;
}

}  // namespace

void append_run(std::vector<Run>& runs, const Run& run) {
    if (!runs.empty() && runs.back().block == run.block &&
        runs.back().first + runs.back().count == run.first) {
        runs.back().count += run.count;
    } else {
        runs.push_back(run);
    }
}

void DiffBuilder::add_run(glm::ivec3 chunk, const Run& run) {
    if (!last_runs_ || chunk != last_chunk_) last_runs_ = &runs_[last_chunk_ = chunk];
    append_run(*last_runs_, run);
}

void DiffBuilder::add(const Row& row) {
    const Box whole{row.start, row.start + glm::ivec3(row.length, 1, 1)};
    const Box inside = whole.overlap(world_cells);
    reached_outside_ |= inside.volume() != whole.volume();
    for (glm::ivec3 cell = inside.min; !inside.empty() && cell.x < inside.max.x;) {
        const int length = std::min(inside.max.x - cell.x, chunk_side - (cell.x & (chunk_side - 1)));
        add_run(chunk_of(cell), {static_cast<std::uint16_t>(cell_index(cell)),
                                 static_cast<std::uint16_t>(length), row.block});
        cell.x += length;
    }
}

void DiffBuilder::add(const Box& cells, Block block) {
    reached_outside_ |= cells.overlap(world_cells).volume() != cells.volume();
    add(fill_diff(cells.overlap(world_cells), block));
}

void DiffBuilder::add(const BlockDiff& diff) {
    for (const auto& [chunk, runs] : diff) {
        for (const Run& run : runs) add_run(chunk, run);
    }
}

BlockDiff DiffBuilder::finish() {
    BlockDiff diff;
    for (auto& [chunk, runs] : std::exchange(runs_, {})) diff.push_back({chunk, std::move(runs)});
    last_runs_ = nullptr;
    std::ranges::sort(diff, chunk_before, &ChunkDiff::chunk);
    parallel_for(diff.size(), [&](std::size_t i) {
        std::vector<Run>& runs = diff[i].runs;
        if (are_in_order(runs)) return;
        std::vector<Run> sorted = runs;
        std::ranges::sort(sorted, {}, &Run::first);
        if (!are_in_order(sorted)) return void(runs = without_overlaps(runs));
        runs.clear();
        for (const Run& run : sorted) append_run(runs, run);
    });
    return diff;
}

std::int64_t cell_count(const BlockDiff& diff) {
    std::int64_t count = 0;
    for (const ChunkDiff& part : diff) {
        for (const Run& run : part.runs) count += run.count;
    }
    return count;
}

Box bounds_of(const BlockDiff& diff) {
    Box bounds;
    for_each_row(diff, [&](const Row& row) {
        bounds = bounds.joined({row.start, row.start + glm::ivec3(row.length, 1, 1)});
    });
    return bounds;
}

BlockDiff diff_between(const World& before, const World& after) {
    BlockDiff diff;
    const std::vector<glm::ivec3> old_chunks = before.chunk_positions();
    std::vector<glm::ivec3> positions;
    std::ranges::set_union(old_chunks, after.chunk_positions(), std::back_inserter(positions), chunk_before);
    for (const glm::ivec3 position : positions) {
        if (before.chunk(position) != after.chunk(position)) diff.push_back({position});
    }
    const Chunk air;
    parallel_for(diff.size(), [&](std::size_t i) {
        const auto chunk_in = [&](const World& world) -> const Chunk& {
            return world.chunk(diff[i].chunk) ? *world.chunk(diff[i].chunk) : air;
        };
        const Chunk& old_chunk = chunk_in(before);
        const Chunk& new_chunk = chunk_in(after);
        for (int index = 0; index < chunk_cells; ++index) {
            if (old_chunk.at(index) != new_chunk.at(index))
                append_run(diff[i].runs, {static_cast<std::uint16_t>(index), 1, new_chunk.at(index)});
        }
    });
    std::erase_if(diff, [](const ChunkDiff& part) { return part.runs.empty(); });
    return diff;
}

BlockDiff blocks_within(const World& world, const Box& cells) {
    BlockDiff diff;
    for (const glm::ivec3 position : chunks_of(cells.overlap(world.rough_bounds()))) {
        if (world.chunk(position)) diff.push_back({position});
    }
    parallel_for(diff.size(), [&](std::size_t i) {
        const Chunk& chunk = *world.chunk(diff[i].chunk);
        const Box part = cells.overlap(cells_of(diff[i].chunk));
        if (part.volume() == chunk_cells) return void(diff[i].runs = chunk.runs());
        for (const glm::ivec3 cell : part) {
            if (const Block block = chunk.at(cell_index(cell)); !block.is_air())
                append_run(diff[i].runs, {static_cast<std::uint16_t>(cell_index(cell)), 1, block});
        }
    });
    std::erase_if(diff, [](const ChunkDiff& part) { return part.runs.empty(); });
    return diff;
}

}  // namespace cinder
