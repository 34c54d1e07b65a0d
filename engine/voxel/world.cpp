#include "engine/voxel/world.hpp"

#include <algorithm>
#include <atomic>

#include "engine/core/crypto.hpp"
#include "engine/core/vectorised.hpp"
#include "engine/core/workers.hpp"

namespace cinder {
namespace {

CINDER_VECTORISED void gather_chunk(BitRows source, const Box& part, const Box& cells, std::uint64_t* rows,
                                    int layer_stride) {
    const int skipped_bits = part.min.x & 31;
    const std::uint64_t mask = (std::uint64_t{1} << part.size().x) - 1;
    const glm::ivec3 offset = part.min - cells.min;
    const glm::ivec3 size = part.size();
    for (std::ptrdiff_t y = 0; y < size.y; ++y) {
        const std::uint32_t* from = &source[row_index(part.min.y, part.min.z) + y * chunk_side];
        std::uint64_t* to = &rows[(offset.y + y) * layer_stride + offset.z];
        for (int z = 0; z < size.z; ++z) to[z] |= ((from[z] >> skipped_bits) & mask) << offset.x;
    }
}

}  // namespace

std::vector<glm::ivec3> World::chunk_positions() const {
    std::vector<glm::ivec3> positions(chunks_.size());
    std::ranges::transform(chunks_, positions.begin(), &PlacedChunk::position);
    return positions;
}

void World::gather(Layer layer, const Box& cells, std::span<std::uint64_t> rows, int layer_stride) const {
    for (const glm::ivec3 position : chunks_of(cells.overlap(rough_bounds_))) {
        if (const Chunk* source = chunk(position)) {
            gather_chunk(source->rows(layer), cells.overlap(cells_of(position)), cells, rows.data(),
                         layer_stride);
        }
    }
}

Result<> World::apply(const BlockDiff& diff) {
    std::size_t chunks_written = 0;
    std::size_t chunks_added = 0;
    std::int64_t lamps_written = 0;
    for (const ChunkDiff& part : diff) {
        if (std::ranges::all_of(part.runs, &Block::is_air, &Run::block)) continue;
        ++chunks_written;
        chunks_added += chunk(part.chunk) ? 0 : 1;
        for (const Run& run : part.runs) lamps_written += kinds()[run.block].is_lamp() ? run.count : 0;
    }
    if (chunks_.size() + chunks_added <= most_chunks && lamp_count_ + lamps_written <= most_lamps) {
        write(diff);
        return {};
    }

    // The diff may remove as much as it adds, which only trying it can tell.
    World trial = *this;
    if (chunks_written <= most_chunks && lamps_written <= most_lamps) trial.write(diff);
    if (std::max(chunks_written, trial.chunks_.size()) > most_chunks) {
        return fail("that is past the limit of {} chunks that hold blocks", most_chunks);
    }
    if (std::max(lamps_written, trial.lamp_count_) > most_lamps)
        return fail("that is past the limit of {} lamps", most_lamps);
    *this = std::move(trial);
    return {};
}

void World::write(const BlockDiff& diff) {
    const std::size_t count_before = chunks_.size();
    std::vector<std::pair<Chunk*, const ChunkDiff*>> targets;
    for (const ChunkDiff& part : diff) {
        const int number = slot_of(part.chunk);
        if (number == 0 && std::ranges::all_of(part.runs, &Block::is_air, &Run::block)) continue;
        std::shared_ptr<Chunk>& slot =
            (number > 0 ? chunks_[number - 1] : chunks_.emplace_back(PlacedChunk{part.chunk})).blocks;
        if (slot.use_count() != 1) slot = slot ? std::make_shared<Chunk>(*slot) : std::make_shared<Chunk>();
        lamp_count_ -= std::ssize(slot->lamp_cells());
        targets.emplace_back(slot.get(), &part);
    }
    // use_count() orders nothing, and the last other owner may have been reading on another thread.
    std::atomic_thread_fence(std::memory_order_acquire);
    parallel_for(targets.size(),
                 [&](std::size_t i) { targets[i].first->write(targets[i].second->runs, kinds()); });

    bool emptied = false;
    for (const auto& [written, part] : targets) {
        lamp_count_ += std::ssize(written->lamp_cells());
        emptied |= written->solid_count() == 0;
    }
    if (emptied || chunks_.size() != count_before) rebuild_grid();
}

void World::rebuild_grid() {
    std::erase_if(chunks_, [](const PlacedChunk& placed) { return placed.blocks->solid_count() == 0; });
    std::ranges::sort(chunks_, chunk_before, &PlacedChunk::position);
    grid_box_ = {};
    for (const PlacedChunk& placed : chunks_) grid_box_ = grid_box_.joined(Box::around(placed.position));
    rough_bounds_ = {grid_box_.min * chunk_side, grid_box_.max * chunk_side};
    auto grid = std::make_shared<std::vector<std::uint16_t>>(grid_box_.volume());
    for (std::uint16_t slot = 0; const PlacedChunk& placed : chunks_)
        (*grid)[grid_box_.index_of(placed.position)] = ++slot;
    grid_ = std::move(grid);
}

BlockDiff World::as_diff() const {
    const std::vector<glm::ivec3> positions = chunk_positions();
    BlockDiff diff(positions.size());
    parallel_for(diff.size(), [&](std::size_t i) { diff[i] = {positions[i], chunk(positions[i])->runs()}; });
    return diff;
}

std::string World::hash() const {
    return to_hex(digest(encode_diff(as_diff(), kinds())));
}

std::uint64_t World::checksum() const {
    std::uint64_t total = 0;
    for (const auto& [position, blocks] : chunks_)
        total += scrambled(blocks->checksum() + chunks_of(world_cells).index_of(position));
    return total;
}

std::vector<Box> changed_boxes(const World& before, const World& after, const Box& within) {
    // Finding the very cells pays for an edit by hand, but not for a large one.
    constexpr std::size_t most_exact_boxes = 8;
    std::vector<Box> boxes;
    for (const glm::ivec3 position :
         chunks_of(before.rough_bounds().joined(after.rough_bounds()).overlap(within))) {
        const Chunk* old_chunk = before.chunk(position);
        const Chunk* new_chunk = after.chunk(position);
        if (old_chunk == new_chunk) continue;
        const bool exact = old_chunk && new_chunk && boxes.size() < most_exact_boxes;
        const Box box =
            exact ? old_chunk->difference_from(*new_chunk).moved(position * chunk_side) : cells_of(position);
        if (!box.empty()) boxes.push_back(box);
    }
    return boxes;
}

Result<> World::use_kinds(const SharedKinds& kinds) {
    World rebuilt(kinds);
    return rebuilt.apply(as_diff()).map([&] { *this = std::move(rebuilt); });
}

}  // namespace cinder
