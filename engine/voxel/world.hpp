// A sparse set of chunks. Copies share their chunks until one is written, so a copy is a cheap version
// that another thread can read while this one goes on editing.
#pragma once

#include <unordered_map>

#include "engine/voxel/block_diff.hpp"

namespace cinder {

constexpr std::size_t most_chunks = 16'384;
constexpr std::int64_t most_lamps = 200'000;

struct ChunkHash {
    std::size_t operator()(glm::ivec3 chunk) const noexcept {
        return (static_cast<std::size_t>(chunk.y) * 521 + chunk.z) * 521 + chunk.x;
    }
};

template <class T>
using ChunkMap = std::unordered_map<glm::ivec3, T, ChunkHash>;

class World {
public:
    explicit World(SharedKinds kinds) : kinds_(std::move(kinds)) {}

    [[nodiscard]] const BlockKinds& kinds() const { return *kinds_; }
    [[nodiscard]] const SharedKinds& shared_kinds() const { return kinds_; }
    // They must give the same numbers to the kinds that there were.
    Result<> use_kinds(const SharedKinds& kinds);

    // Null where there is only air.
    [[nodiscard, gnu::always_inline]] const Chunk* chunk(glm::ivec3 position) const {
        const int slot = slot_of(position);
        return slot == 0 ? nullptr : chunks_[slot - 1].blocks.get();
    }
    // A version of the chunk that later edits leave as it is.
    [[nodiscard]] std::shared_ptr<const Chunk> shared_chunk(glm::ivec3 position) const {
        const int slot = slot_of(position);
        return slot == 0 ? nullptr : chunks_[slot - 1].blocks;
    }
    [[nodiscard]] Block at(glm::ivec3 cell) const {
        const Chunk* holder = chunk(chunk_of(cell));
        return holder ? holder->at(cell_index(cell)) : Block();
    }
    [[nodiscard]] bool is_solid(glm::ivec3 cell) const {
        const Chunk* holder = chunk(chunk_of(cell));
        return holder && holder->test(Layer::solid, cell);
    }
    [[nodiscard]] const BlockKind& kind_at(glm::ivec3 cell) const { return kinds()[at(cell)]; }

    // In the order of chunk_before.
    [[nodiscard]] std::vector<glm::ivec3> chunk_positions() const;
    // The cells of every chunk that holds blocks, and no more than a chunk beyond the blocks.
    [[nodiscard]] const Box& rough_bounds() const { return rough_bounds_; }
    [[nodiscard]] std::int64_t lamp_count() const { return lamp_count_; }

    // ORs the bits of a box up to 64 wide into rows[y * layer_stride + z], counted from the box's corner.
    // A layer_stride of 0 flattens all layers into one.
    void gather(Layer layer, const Box& cells, std::span<std::uint64_t> rows, int layer_stride) const;

    // Past the limits on chunks and lamps, nothing changes.
    Result<> apply(const BlockDiff& diff);
    [[nodiscard]] BlockDiff as_diff() const;
    // Of positions, kind names and tints alone.
    [[nodiscard]] std::string hash() const;
    // Quick, from the chunks' own. Only worlds with the same kinds can be compared by it.
    [[nodiscard]] std::uint64_t checksum() const;

private:
    struct PlacedChunk {
        glm::ivec3 position{0};
        std::shared_ptr<Chunk> blocks;
    };

    // Counted from 1; 0 for none.
    [[nodiscard, gnu::always_inline]] int slot_of(glm::ivec3 position) const {
        return grid_box_.contains(position) ? (*grid_)[grid_box_.index_of(position)] : 0;
    }
    void write(const BlockDiff& diff);
    void rebuild_grid();

    SharedKinds kinds_;
    std::vector<PlacedChunk> chunks_;  // In the order of chunk_before.
    // The slot of every position between the chunks. It beats a hash table several times over, and is 4 MiB
    // at worst.
    std::shared_ptr<const std::vector<std::uint16_t>> grid_;
    Box grid_box_;
    Box rough_bounds_;
    std::int64_t lamp_count_ = 0;
};

// Boxes that together hold every cell of `within` in which the two worlds differ.
std::vector<Box> changed_boxes(const World& before, const World& after, const Box& within);

}  // namespace cinder
