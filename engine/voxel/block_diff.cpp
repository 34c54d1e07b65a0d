#include "engine/voxel/block_diff.hpp"

#include <algorithm>
#include <bitset>

namespace cinder {
namespace {

Result<std::vector<Run>> read_runs(ByteReader& reader, std::span<const KindId> kind_of_number) {
    std::uint16_t run_count = 0;
    reader.read(run_count);
    std::vector<Run> runs;
    for (int end = 0; reader.ok() && runs.size() < run_count;) {
        std::uint16_t gap = 0;
        std::uint16_t count = 0;
        std::uint8_t number = 0;
        Rgb tint;
        reader.read(gap);
        reader.read(count);
        reader.read(number);
        reader.read(tint);
        if (count == 0 || end + gap + count > chunk_cells || number >= kind_of_number.size() ||
            tint.hex > 0xffffff) {
            return fail("its blocks are damaged");
        }
        runs.push_back({static_cast<std::uint16_t>(end + gap), count, Block(kind_of_number[number], tint)});
        end += gap + count;
    }
    return runs;
}

}  // namespace

BlockDiff fill_diff(const Box& cells, Block block) {
    BlockDiff diff;
    for (const glm::ivec3 chunk : chunks_of(cells)) {
        Box row_starts = cells.overlap(cells_of(chunk));
        const auto width = static_cast<std::uint16_t>(row_starts.size().x);
        row_starts.max.x = row_starts.min.x + 1;
        std::vector<Run> runs;
        for (const glm::ivec3 start : row_starts) {
            const auto first = static_cast<std::uint16_t>(cell_index(start));
            if (!runs.empty() && runs.back().first + runs.back().count == first) {
                runs.back().count += width;
            } else {
                runs.push_back({first, width, block});
            }
        }
        diff.push_back({chunk, std::move(runs)});
    }
    return diff;
}

BlockDiff cells_diff(std::vector<std::pair<glm::ivec3, Block>> cells) {
    std::ranges::sort(cells, {}, [](const auto& entry) {
        return std::pair(chunks_of(world_cells).index_of(chunk_of(entry.first)), cell_index(entry.first));
    });
    BlockDiff diff;
    for (const auto& [cell, block] : cells) {
        if (diff.empty() || diff.back().chunk != chunk_of(cell)) diff.push_back({chunk_of(cell)});
        diff.back().runs.push_back({static_cast<std::uint16_t>(cell_index(cell)), 1, block});
    }
    return diff;
}

Bytes encode_diff(const BlockDiff& diff, const BlockKinds& kinds) {
    std::bitset<256> used;
    for (const ChunkDiff& part : diff) {
        for (const Run& run : part.runs) used[run.block.kind()] = true;
    }
    std::vector<std::string> names;
    std::array<std::size_t, 256> number_of_kind{};
    for (std::size_t id = 0; id < kinds.all().size(); ++id) {
        number_of_kind[id] = names.size();
        if (used[id]) names.push_back(kinds.all()[id].name);
    }

    ByteWriter writer;
    writer.write(names);
    writer.write(diff.size());
    for (const ChunkDiff& part : diff) {
        writer.write(part.chunk);
        writer.write(part.runs.size());
        unsigned end = 0;
        for (const Run& run : part.runs) {
            writer.write(run.first - end);
            writer.write(run.count);
            writer.write(number_of_kind[run.block.kind()]);
            writer.write(run.block.tint());
            end = run.first + run.count;
        }
    }
    return std::move(writer.bytes);
}

Result<BlockDiff> decode_diff(ByteView bytes, const BlockKinds& kinds) {
    ByteReader reader(bytes);
    std::uint8_t name_count = 0;
    reader.read(name_count);
    std::vector<KindId> kind_of_number;
    while (kind_of_number.size() < name_count) {
        std::string name;
        reader.read(name);
        if (!reader.ok()) break;
        const auto kind = kinds.find(name);
        CINDER_TRY(kind);
        kind_of_number.push_back(*kind);
    }

    std::uint32_t chunk_count = 0;
    reader.read(chunk_count);
    BlockDiff diff;
    while (reader.ok() && diff.size() < chunk_count) {
        glm::ivec3 chunk{0};
        reader.read(chunk);
        if (!chunks_of(world_cells).contains(chunk) ||
            (!diff.empty() && !chunk_before(diff.back().chunk, chunk))) {
            return fail("its chunks are out of range or out of order");
        }
        auto runs = read_runs(reader, kind_of_number);
        CINDER_TRY(runs);
        diff.push_back({chunk, std::move(*runs)});
    }
    if (!reader.ok() || !reader.at_end()) return fail("its blocks are damaged");
    return diff;
}

}  // namespace cinder
