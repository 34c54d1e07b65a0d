#include "engine/voxel/chunk.hpp"

#include <algorithm>
#include <bit>
#include <memory_resource>
#include <unordered_map>

namespace cinder {
namespace {

constexpr std::array<std::uint32_t, chunk_rows> filled_rows(std::uint32_t row) {
    std::array<std::uint32_t, chunk_rows> rows{};
    rows.fill(row);
    return rows;
}

constexpr auto empty_rows = filled_rows(0);
constexpr auto full_rows = filled_rows(~0U);

// Beyond this many cells, unpacking and packing the chunk is the cheaper way to write.
constexpr int most_cells_in_place = 2048;

void set_bit(std::uint32_t& row, int bit, bool value) {
    row = (row & ~(1U << bit)) | (static_cast<std::uint32_t>(value) << bit);
}

// What it adds to the checksum that the block changes at this index. These sum to a term for each cell.
std::uint64_t checksum_step(int index, Block before, Block after) {
    return (scrambled(after.bits()) - scrambled(before.bits())) * scrambled(chunk_cells - index);
}

// Bit n of the result says that field n of the word is zero.
template <int bits>
std::uint32_t zero_fields(std::uint64_t word) {
    // Has the lowest `ones` bits of every `period` set.
    constexpr auto comb = [](int ones, int period) {
        std::uint64_t mask = 0;
        for (int bit = 0; bit < 64; ++bit) mask |= static_cast<std::uint64_t>(bit % period < ones) << bit;
        return mask;
    };
    constexpr std::array masks = {comb(1, bits),     comb(2, 2 * bits),   comb(4, 4 * bits),
                                  comb(8, 8 * bits), comb(16, 16 * bits), comb(32, 32 * bits)};
    for (int shift = 1; shift < bits; shift *= 2) word |= word >> shift;
    word = ~word & masks[0];
    for (int step = 0; bits > 1 && (bits << step) < 64; ++step)
        word = (word | (word >> ((bits - 1) << step))) & masks[step + 1];
    return static_cast<std::uint32_t>(word);
}

template <int bits>
std::uint32_t fields_equal_to(const std::uint64_t* words, int row, std::uint64_t entry) {
    constexpr int per_word = 64 / bits;
    const std::uint64_t repeated = entry * (~std::uint64_t{0} / ((1U << bits) - 1));
    if constexpr (bits == 1) return zero_fields<1>((words[row / 2] ^ repeated) >> (row % 2 * chunk_side));
    std::uint32_t equal = 0;
    for (int word = 0; word < bits / 2; ++word)
        equal |= zero_fields<bits>(words[row * (bits / 2) + word] ^ repeated) << (word * per_word);
    return equal;
}

template <class BlockAt>
std::vector<Run> find_runs(BlockAt block_at) {
    std::vector<Run> runs;
    for (int first = 0, end = 0; first < chunk_cells; first = end) {
        const Block block = block_at(first);
        for (end = first + 1; end < chunk_cells && block_at(end) == block;) ++end;
        if (!block.is_air())
            runs.push_back(
                {static_cast<std::uint16_t>(first), static_cast<std::uint16_t>(end - first), block});
    }
    return runs;
}

}  // namespace

std::vector<Run> runs_of(std::span<const Block, chunk_cells> blocks) {
    return find_runs([&](int index) { return blocks[index]; });
}

std::vector<Run> Chunk::runs() const {
    if (index_bits_ == 0 && solid_count_ > 0) return {{0, chunk_cells, palette_[0]}};
    return find_runs([this](int index) { return at(index); });
}

BitRows Chunk::rows(Layer layer) const {
    if (index_bits_ > 0) return BitRows(layer == Layer::solid ? solid_rows_ : opaque_rows_);
    return (layer == Layer::solid ? solid_count_ > 0 : uniformly_opaque_) ? full_rows : empty_rows;
}

std::uint32_t Chunk::same_in_row(int row, int x) const {
    const std::uint64_t entry = palette_index(row * chunk_side + x);
    switch (index_bits_) {
        case 0: return ~0U;
        case 1: return fields_equal_to<1>(words_.data(), row, entry);
        case 2: return fields_equal_to<2>(words_.data(), row, entry);
        case 4: return fields_equal_to<4>(words_.data(), row, entry);
        case 8: return fields_equal_to<8>(words_.data(), row, entry);
        default: return fields_equal_to<16>(words_.data(), row, entry);
    }
}

std::size_t Chunk::memory_bytes() const {
    return sizeof(Chunk) + std::span(palette_).size_bytes() + std::span(words_).size_bytes() +
           2 * std::span(solid_rows_).size_bytes() + std::span(lamp_cells_).size_bytes();
}

Box Chunk::difference_from(const Chunk& other) const {
    // After a write in place, an index means the same in both, and equal words need no closer look.
    const auto [own_end, other_end] = std::ranges::mismatch(palette_, other.palette_);
    const bool same_indices = index_bits_ > 0 && index_bits_ == other.index_bits_ &&
                              (own_end == palette_.end() || other_end == other.palette_.end());
    Box changed;
    const auto compare = [&](int first, int count) {
        for (int index = first; index < first + count; ++index) {
            if (at(index) != other.at(index)) changed = changed.joined(Box::around(local_cell(index)));
        }
    };
    if (!same_indices) {
        compare(0, chunk_cells);
        return changed;
    }
    const int words_in_layer = chunk_rows * index_bits_ / 64;
    for (int first = 0; first < std::ssize(words_); first += words_in_layer) {
        if (std::equal(&words_[first], &words_[first] + words_in_layer, &other.words_[first])) continue;
        for (int word = first; word < first + words_in_layer; ++word) {
            if (words_[word] != other.words_[word]) compare(word * 64 / index_bits_, 64 / index_bits_);
        }
    }
    return changed;
}

void Chunk::write(std::span<const Run> runs, const BlockKinds& kinds) {
    int cells = 0;
    for (const Run& run : runs) cells += run.count;
    while (cells <= most_cells_in_place && !runs.empty() && write_in_place(runs.front(), kinds))
        runs = runs.subspan(1);
    if (!runs.empty()) rebuild(runs, kinds);
}

// Declines if the palette would outgrow its indices.
bool Chunk::write_in_place(const Run& run, const BlockKinds& kinds) {
    const std::uint64_t entry = std::ranges::find(palette_, run.block) - palette_.begin();
    const std::uint64_t mask = (1U << index_bits_) - 1;
    if (index_bits_ == 0 || entry > mask) return entry == 0;
    if (entry == palette_.size()) palette_.push_back(run.block);

    const BlockKind& kind = kinds[run.block];
    for (int index = run.first; index < run.first + run.count; ++index) {
        const Block old = at(index);
        checksum_ += checksum_step(index, old, run.block) - checksum_step(index + 1, old, run.block);
        const int bit = index * index_bits_;
        words_[bit >> 6] = (words_[bit >> 6] & ~(mask << (bit & 63))) | (entry << (bit & 63));
        set_bit(solid_rows_[index >> 5], index & 31, !run.block.is_air());
        set_bit(opaque_rows_[index >> 5], index & 31, kind.opaque);
        solid_count_ += static_cast<int>(old.is_air()) - static_cast<int>(run.block.is_air());
        if (kind.is_lamp() == kinds[old].is_lamp()) continue;
        const auto place = std::ranges::lower_bound(lamp_cells_, index);
        kind.is_lamp() ? lamp_cells_.insert(place, static_cast<std::uint16_t>(index))
                       : lamp_cells_.erase(place);
    }
    return true;
}

// Writes the runs over the present blocks, with a new palette that holds only what is left.
void Chunk::rebuild(std::span<const Run> runs, const BlockKinds& kinds) {
    std::array<Block, chunk_cells> blocks;
    if (index_bits_ == 0) {
        blocks.fill(palette_[0]);
    } else {
        for (int index = 0; index < chunk_cells; ++index) blocks[index] = at(index);
    }
    for (const Run& run : runs) std::fill_n(&blocks[run.first], run.count, run.block);

    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<std::uint32_t, std::uint16_t> entries(&memory);
    std::array<std::uint16_t, chunk_cells> indices{};
    palette_ = {};
    checksum_ = 0;
    std::uint16_t entry = 0;
    for (int index = 0; index < chunk_cells; ++index) {
        if (index == 0 || blocks[index] != blocks[index - 1]) {
            checksum_ += checksum_step(index, index == 0 ? Block() : blocks[index - 1], blocks[index]);
            entry = entries.try_emplace(blocks[index].bits(), static_cast<std::uint16_t>(palette_.size()))
                        .first->second;
            if (entry == palette_.size()) palette_.push_back(blocks[index]);
        }
        indices[index] = entry;
    }
    pack(indices);
    summarise(indices, kinds);
}

void Chunk::pack(std::span<const std::uint16_t, chunk_cells> indices) {
    const auto needed_bits = static_cast<unsigned>(std::bit_width(palette_.size() - 1));
    index_bits_ = needed_bits == 0 ? 0 : static_cast<int>(std::bit_ceil(needed_bits));
    words_ = std::vector<std::uint64_t>(std::max(1, chunk_cells * index_bits_ / 64));
    if (index_bits_ == 0) return;
    int index = 0;
    for (std::uint64_t& word : words_) {
        std::uint64_t packed = 0;
        for (int bit = 0; bit < 64; bit += index_bits_) packed |= std::uint64_t{indices[index++]} << bit;
        word = packed;
    }
}

void Chunk::summarise(std::span<const std::uint16_t, chunk_cells> indices, const BlockKinds& kinds) {
    // Solid in the low half and opaque in the high half, so that one shift builds both rows.
    std::vector<std::uint64_t> traits;
    bool has_lamps = false;
    for (const Block block : palette_) {
        traits.push_back(static_cast<std::uint64_t>(!block.is_air()) |
                         (static_cast<std::uint64_t>(kinds[block].opaque) << 32));
        has_lamps |= kinds[block].is_lamp();
    }
    uniformly_opaque_ = kinds[palette_[0]].opaque;
    solid_count_ = index_bits_ == 0 && !palette_[0].is_air() ? chunk_cells : 0;
    solid_rows_ = std::vector<std::uint32_t>(index_bits_ == 0 ? 0 : chunk_rows);
    opaque_rows_ = std::vector<std::uint32_t>(solid_rows_.size());
    for (std::size_t row = 0; row < solid_rows_.size(); ++row) {
        std::uint64_t both = 0;
        for (int x = 0; x < chunk_side; ++x) both |= traits[indices[row * chunk_side + x]] << x;
        solid_rows_[row] = static_cast<std::uint32_t>(both);
        opaque_rows_[row] = static_cast<std::uint32_t>(both >> 32);
        solid_count_ += std::popcount(solid_rows_[row]);
    }
    lamp_cells_ = {};
    for (int index = 0; has_lamps && index < chunk_cells; ++index) {
        if (kinds[palette_[indices[index]]].is_lamp())
            lamp_cells_.push_back(static_cast<std::uint16_t>(index));
    }
}

}  // namespace cinder
