#include "engine/formats/vxl.hpp"

#include <algorithm>

#include "engine/core/workers.hpp"

namespace cinder {
namespace {

constexpr int map_side = 512;
constexpr int map_height = 64;
constexpr int chunks_across = map_side / chunk_side;
constexpr std::size_t word_bytes = 4;
constexpr Rgb buried_dirt{0x674028};

// Indexed by depth, as the file is: 0 is the sky.
using Column = std::array<Block, map_height>;

void paint(Column& column, int first_depth, int count, ByteView colours, KindId kind) {
    for (int i = 0; i < count; ++i) {
        const ByteView bgr = colours.subspan(i * word_bytes);
        column[first_depth + i] =
            Block(kind, Rgb{static_cast<std::uint32_t>(bgr[2] << 16 | bgr[1] << 8 | bgr[0])});
    }
}

// Takes one column off the front of `rest`.
Result<> read_column(ByteView& rest, KindId kind, Column& column) {
    column.fill(Block());
    for (int air_from = 0;;) {
        if (rest.size() < word_bytes) return fail("it is cut off");
        const int words = rest[0];
        const int top = rest[1];
        const int top_colours = rest[2] - top + 1;
        const bool last = words == 0;
        const int underside_colours = last ? 0 : words - 1 - top_colours;
        if (top_colours < 0 || underside_colours < 0 || top < air_from) return fail("a span is damaged");

        const std::size_t size = word_bytes * (1 + top_colours + underside_colours);
        if (rest.size() < size + (last ? 0 : word_bytes)) return fail("it is cut off");
        const int solid_end = last ? map_height : rest[size + 3];
        if (solid_end > map_height || solid_end - underside_colours < top + top_colours)
            return fail("a span is damaged");

        std::fill(column.begin() + top, column.begin() + solid_end, Block(kind, buried_dirt));
        paint(column, top, top_colours, rest.subspan(word_bytes), kind);
        paint(column, solid_end - underside_colours, underside_colours,
              rest.subspan(word_bytes * (1 + top_colours)), kind);
        rest = rest.subspan(size);
        if (last) return {};
        air_from = solid_end;
    }
}

// `columns` holds a strip of the map that is one chunk deep.
ChunkDiff cut_chunk(std::span<const Column> columns, glm::ivec3 chunk) {
    std::array<Block, chunk_cells> blocks;
    const Box cells = cells_of(chunk);
    for (int z = 0; z < chunk_side; ++z) {
        for (int y = cells.min.y; y < cells.max.y; ++y) {
            for (int x = cells.min.x; x < cells.max.x; ++x) {
                blocks[cell_index({x, y, z})] = columns[z * map_side + x][map_height - 1 - y];
            }
        }
    }
    return {chunk, runs_of(blocks)};
}

}  // namespace

Result<BlockDiff> read_vxl(ByteView file, KindId kind) {
    if (as_text(file).starts_with("Voxel Animation")) {
        return fail("it is a Command & Conquer model, not an Ace of Spades map");
    }
    BlockDiff diff;
    std::vector<Column> columns(std::size_t{map_side} * chunk_side);
    for (int strip = 0; strip < chunks_across; ++strip) {
        for (int i = 0; i < std::ssize(columns); ++i) {
            if (const auto read = read_column(file, kind, columns[i]); !read) {
                return fail("{} at column {}, {} of an Ace of Spades map's 512 x 512", read.error(),
                            i % map_side, strip * chunk_side + i / map_side);
            }
        }
        std::array<ChunkDiff, std::size_t{chunks_across} * (map_height / chunk_side)> parts;
        parallel_for(parts.size(), [&](std::size_t i) {
            parts[i] = cut_chunk(columns, {i % chunks_across, i / chunks_across, strip});
        });
        std::ranges::move(parts, std::back_inserter(diff));
    }
    if (!file.empty())
        return fail("{} bytes follow the last column of an Ace of Spades map's 512 x 512", file.size());
    std::ranges::sort(diff, chunk_before, &ChunkDiff::chunk);
    return diff;
}

}  // namespace cinder
