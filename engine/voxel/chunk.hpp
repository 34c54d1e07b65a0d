// 32 x 32 x 32 blocks: a palette with indices as narrow as it allows, and bit rows for fast questions.
#pragma once

#include <span>

#include "engine/voxel/block.hpp"
#include "engine/voxel/box.hpp"

namespace cinder {

constexpr int chunk_side = 32;
constexpr int chunk_rows = chunk_side * chunk_side;
constexpr int chunk_cells = chunk_rows * chunk_side;

inline glm::ivec3 chunk_of(glm::ivec3 cell) {
    return cell >> 5;
}

inline Box cells_of(glm::ivec3 chunk) {
    return {chunk * chunk_side, (chunk + 1) * chunk_side};
}

inline Box chunks_of(const Box& cells) {
    return cells.empty() ? Box{} : Box::between(chunk_of(cells.min), chunk_of(cells.max - 1));
}

// These two wrap, so they take a world position as well as a local one.
inline int row_index(int y, int z) {
    return (y & 31) * chunk_side + (z & 31);
}

inline int cell_index(glm::ivec3 cell) {
    return row_index(cell.y, cell.z) * chunk_side + (cell.x & 31);
}

inline glm::ivec3 local_cell(int index) {
    return {index & 31, index >> 10, (index >> 5) & 31};
}

// Bit x of rows[row_index(y, z)] stands for the cell (x, y, z).
using BitRows = std::span<const std::uint32_t, chunk_rows>;
enum class Layer : std::uint8_t { solid, opaque };

// Spreads each bit over all 64, and keeps zero.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 29)) * 0xd6e8feb86659fd93;
    return bits ^ (bits >> 32);
}

// Equal blocks with consecutive indices.
struct Run {
    std::uint16_t first = 0;
    std::uint16_t count = 0;
    Block block;

    bool operator==(const Run&) const = default;
};

// The longest runs of everything but air, in order.
std::vector<Run> runs_of(std::span<const Block, chunk_cells> blocks);

class Chunk {
public:
    [[nodiscard]] Block at(int index) const { return palette_[palette_index(index)]; }
    // Asks for a block ahead of scattered reads.
    void prefetch(int index) const { __builtin_prefetch(&words_[(index * index_bits_) >> 6]); }
    [[nodiscard]] BitRows rows(Layer layer) const;
    [[nodiscard]] bool test(Layer layer, glm::ivec3 cell) const {
        return ((rows(layer)[row_index(cell.y, cell.z)] >> (cell.x & 31)) & 1) != 0;
    }

    // The cells of a row that hold the same block as its cell x.
    [[nodiscard]] std::uint32_t same_in_row(int row, int x) const;

    [[nodiscard]] int solid_count() const { return solid_count_; }
    [[nodiscard]] std::span<const std::uint16_t> lamp_cells() const { return lamp_cells_; }
    // Every block in the chunk, and perhaps some that have left it.
    [[nodiscard]] std::span<const Block> palette() const { return palette_; }
    [[nodiscard]] std::vector<Run> runs() const;
    // Equal for equal blocks, however they came about; 0 for air. It finds accidents, not forgery.
    [[nodiscard]] std::uint64_t checksum() const { return checksum_; }
    [[nodiscard]] std::size_t memory_bytes() const;
    // The box round all cells in which the two differ.
    [[nodiscard]] Box difference_from(const Chunk& other) const;

    void write(std::span<const Run> runs, const BlockKinds& kinds);

private:
    [[nodiscard]] std::size_t palette_index(int index) const {
        const int bit = index * index_bits_;
        return (words_[bit >> 6] >> (bit & 63)) & ((1U << index_bits_) - 1);
    }

    bool write_in_place(const Run& run, const BlockKinds& kinds);
    void rebuild(std::span<const Run> runs, const BlockKinds& kinds);
    void pack(std::span<const std::uint16_t, chunk_cells> indices);
    void summarise(std::span<const std::uint16_t, chunk_cells> indices, const BlockKinds& kinds);

    std::vector<Block> palette_{Block()};
    std::vector<std::uint64_t> words_{0};
    int index_bits_ = 0;  // 0, 1, 2, 4, 8 or 16, so that no index straddles two words.

    // A chunk of one block throughout keeps no rows.
    std::vector<std::uint32_t> solid_rows_;
    std::vector<std::uint32_t> opaque_rows_;
    bool uniformly_opaque_ = false;
    std::vector<std::uint16_t> lamp_cells_;  // Sorted.
    int solid_count_ = 0;
    std::uint64_t checksum_ = 0;
};

}  // namespace cinder
