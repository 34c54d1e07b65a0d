#include "engine/formats/vxl.hpp"

#include <algorithm>
#include <bit>

#include "engine/core/workers.hpp"
#include "engine/voxel/census.hpp"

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

// The block that lands at the map's own origin.
glm::ivec3 map_origin(const Box& blocks) {
    const Box map{glm::ivec3(0), {map_side, map_height, map_side}};
    if (blocks.empty() || map.holds(blocks)) return glm::ivec3(0);
    glm::ivec3 origin = blocks.min - (map.size() - blocks.size()) / 2;
    origin.y = blocks.min.y - (blocks.size().y < map_height ? 1 : 0);
    return origin;
}

// Bit n stands for depth n.
struct ColumnShape {
    std::uint64_t solid = 0;
    std::uint64_t surface = 0;
};

template <class ColourAt>
void write_column(ColumnShape shape, ColourAt colour_at, Bytes& file) {
    constexpr std::uint8_t neutral_shade = 127;
    const auto past = [](std::uint64_t bits, int depth) {
        return depth < map_height ? depth + std::countr_one(bits >> depth) : depth;
    };
    for (int depth = 0; depth < map_height;) {
        const int top = past(~shape.solid, depth);
        const int top_end = past(shape.surface, top);
        const int underside = past(shape.solid & ~shape.surface, top_end);
        // A run of colours that reaches the bottom must be the top of a span of its own.
        const int end =
            past(shape.surface, underside) < map_height ? past(shape.surface, underside) : underside;
        const int words = end == map_height ? 0 : 1 + top_end - top + end - underside;
        for (const int field : {words, top, top_end - 1, depth})
            file.push_back(static_cast<std::uint8_t>(field));
        for (const auto& [from, to] : {std::pair(top, top_end), std::pair(underside, end)}) {
            for (int at = from; at < to; ++at) {
                const std::uint32_t rgb = colour_at(at).hex;
                for (const int shift : {0, 8, 16}) file.push_back(static_cast<std::uint8_t>(rgb >> shift));
                file.push_back(neutral_shade);
            }
        }
        depth = end;
    }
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

Exported write_vxl(const World& world) {
    constexpr Rgb water{0x2c5c90};
    constexpr std::uint64_t bottom = std::uint64_t{1} << (map_height - 1);
    const Census census = take_census(world);
    const glm::ivec3 origin = map_origin(census.bounds);
    const auto cell_of = [&](int x, int z, int depth) {
        return origin + glm::ivec3(x, map_height - 1 - depth, z);
    };
    std::vector<std::uint64_t> solids(std::size_t{map_side} * map_side);
    parallel_for(map_side, [&](std::size_t z) {
        for (const glm::ivec3 at : Box{glm::ivec3(0), {map_side, map_height, 1}})
            solids[z * map_side + at.x] |=
                static_cast<std::uint64_t>(world.is_solid(cell_of(at.x, static_cast<int>(z), at.y))) << at.y;
    });
    const auto solid_at = [&](int x, int z) {
        return std::min(x, z) < 0 || std::max(x, z) >= map_side ? ~std::uint64_t{0}
                                                                : solids[z * map_side + x] | bottom;
    };

    Exported exported;
    std::int64_t kept = 0;
    std::int64_t flooded = 0;
    for (const glm::ivec3 at : Box{glm::ivec3(0), {map_side, 1, map_side}}) {
        const std::uint64_t solid = solid_at(at.x, at.z);
        const std::uint64_t covered = solid << 1 & (solid >> 1 | bottom) & solid_at(at.x - 1, at.z) &
                                      solid_at(at.x + 1, at.z) & solid_at(at.x, at.z - 1) &
                                      solid_at(at.x, at.z + 1);
        const auto colour_at = [&](int depth) {
            const Block block = world.at(cell_of(at.x, at.z, depth));
            return block.is_air() ? water : world.kinds().colour_of(block);
        };
        write_column({solid, solid & ~covered}, colour_at, exported.file);
        kept += std::popcount(solids[at.z * map_side + at.x]);
        flooded += std::popcount(solid ^ solids[at.z * map_side + at.x]);
    }
    if (origin != glm::ivec3(0))
        exported.notes.push_back(fmt::format("everything was moved by {} {} {} to lie on the map", -origin.x,
                                             -origin.y, -origin.z));
    if (kept < census.blocks)
        exported.notes.push_back(
            fmt::format("{} blocks beyond its 512 x 64 x 512 are left out", census.blocks - kept));
    if (flooded > 0)
        exported.notes.push_back(
            fmt::format("{} empty cells of the lowest layer became water, which the game needs", flooded));
    exported.notes.emplace_back("buried blocks lose their colour");
    return exported;
}

}  // namespace cinder
