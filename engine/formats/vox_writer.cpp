#include <algorithm>
#include <map>

#include "engine/formats/vox.hpp"
#include "engine/voxel/diff_builder.hpp"

namespace cinder {
namespace {

constexpr std::size_t palette_size = 255;
constexpr int tile_side = 256;

struct Shade {
    glm::ivec4 place{0};  // Red, green, blue, and for a lamp a fourth that is far from any colour.
    std::int64_t cells = 0;
    std::uint32_t block_bits = 0;
};

struct Palette {
    std::vector<glm::ivec4> colours;  // Index 1 comes first.
    std::unordered_map<std::uint32_t, std::uint8_t> index_of_block;
    bool is_exact = true;
};

glm::ivec4 extent_of(std::span<const Shade> shades) {
    glm::ivec4 least = shades.front().place;
    glm::ivec4 most = least;
    for (const Shade& shade : shades)
        std::tie(least, most) = std::pair(glm::min(least, shade.place), glm::max(most, shade.place));
    return most - least;
}

// Halves the widest group of shades, again and again.
Palette palette_for(std::span<Shade> shades) {
    struct Group {
        std::span<Shade> shades;
        int axis = 0;
        int width = 0;
    };
    const auto group_of = [](std::span<Shade> part) {
        const glm::ivec4 extent = extent_of(part);
        const int axis = std::ranges::max({0, 1, 2, 3}, {}, [&](int candidate) { return extent[candidate]; });
        return Group{part, axis, extent[axis]};
    };
    std::vector<Group> groups = {group_of(shades)};
    while (groups.size() < palette_size) {
        Group& widest = *std::ranges::max_element(groups, {}, &Group::width);
        if (widest.width == 0) break;
        const auto value = [axis = widest.axis](const Shade& shade) { return shade.place[axis]; };
        const int middle = value(std::ranges::min(widest.shades, {}, value)) + widest.width / 2;
        const std::span<Shade> upper =
            std::ranges::partition(widest.shades, [&](const Shade& shade) { return value(shade) <= middle; });
        widest = group_of(widest.shades.first(widest.shades.size() - upper.size()));
        groups.push_back(group_of(upper));
    }

    Palette palette;
    for (const Group& group : groups) {
        glm::dvec4 sum(0);
        double cells = 0;
        for (const Shade& shade : group.shades) {
            sum += glm::dvec4(shade.place) * static_cast<double>(shade.cells);
            cells += static_cast<double>(shade.cells);
            palette.index_of_block[shade.block_bits] = static_cast<std::uint8_t>(palette.colours.size() + 1);
        }
        palette.colours.emplace_back(glm::round(sum / cells));
        palette.is_exact &= group.width == 0;
    }
    return palette;
}

std::vector<Shade> shades_in(const BlockDiff& blocks, const BlockKinds& kinds) {
    constexpr int lamp_distance = 1000;
    std::map<std::uint32_t, Shade> by_block;
    for (const ChunkDiff& part : blocks) {
        for (const Run& run : part.runs) {
            Shade& shade = by_block[run.block.bits()];
            shade = {{glm::round(kinds.colour_of(run.block).unit() * 255.0f),
                      kinds[run.block].is_lamp() ? lamp_distance : 0},
                     shade.cells + run.count,
                     run.block.bits()};
        }
    }
    std::vector<Shade> shades(by_block.size());
    std::ranges::transform(by_block, shades.begin(), [](const auto& entry) { return entry.second; });
    return shades;
}

struct Content {
    Bytes bytes;

    Content& raw(ByteView more) {
        bytes.insert(bytes.end(), more.begin(), more.end());
        return *this;
    }
    Content& numbers(std::initializer_list<std::int64_t> values) {
        for (const std::int64_t value : values) {
            for (const int shift : {0, 8, 16, 24}) bytes.push_back(static_cast<std::uint8_t>(value >> shift));
        }
        return *this;
    }
    Content& dictionary(std::initializer_list<std::pair<std::string, std::string>> entries) {
        numbers({std::ssize(entries)});
        for (const auto& [key, value] : entries)
            numbers({std::ssize(key)}).raw(bytes_of(key)).numbers({std::ssize(value)}).raw(bytes_of(value));
        return *this;
    }
    Content& chunk(std::string_view id, const Content& content) {
        return raw(bytes_of(id)).numbers({std::ssize(content.bytes), 0}).raw(content.bytes);
    }
};

// In the file's frame.
struct VoxTile {
    Box cells;
    Bytes voxels;
};

std::vector<VoxTile> cut_into_tiles(const BlockDiff& blocks, const Palette& palette) {
    const Box ours = bounds_of(blocks);
    const Box whole{{ours.min.x, -ours.max.z, ours.min.y}, {ours.max.x, -ours.min.z, ours.max.y}};
    const Box grid{glm::ivec3(0), (whole.size() + tile_side - 1) / tile_side};
    std::vector<VoxTile> tiles;
    for (const glm::ivec3 at : grid)
        tiles.push_back({whole.overlap(Box{at * tile_side, (at + 1) * tile_side}.moved(whole.min))});
    for_each_row(blocks, [&](const Row& row) {
        const std::uint8_t index = palette.index_of_block.at(row.block.bits());
        for (int i = 0; i < row.length; ++i) {
            const glm::ivec3 offset = glm::ivec3(row.start.x + i, -1 - row.start.z, row.start.y) - whole.min;
            Bytes& voxels = tiles[grid.index_of(offset / tile_side)].voxels;
            for (int axis = 0; axis < 3; ++axis) voxels.push_back(static_cast<std::uint8_t>(offset[axis]));
            voxels.push_back(index);
        }
    });
    std::erase_if(tiles, [](const VoxTile& tile) { return tile.voxels.empty(); });
    return tiles;
}

// Node 0 holds group 1, and each tile has a transform and a shape after those.
void write_scene(std::span<const VoxTile> tiles, Content& chunks) {
    Content group;
    group.numbers({1}).dictionary({}).numbers({std::ssize(tiles)});
    for (std::int64_t node = 2; const auto& [cells, voxels] : tiles) {
        chunks.chunk("SIZE", Content().numbers({cells.size().x, cells.size().y, cells.size().z}));
        chunks.chunk("XYZI", Content().numbers({std::ssize(voxels) / 4}).raw(voxels));
        group.numbers({std::exchange(node, node + 2)});
    }
    chunks.chunk("nTRN", Content().numbers({0}).dictionary({}).numbers({1, -1, -1, 1}).dictionary({}))
        .chunk("nGRP", group);
    for (std::int64_t model = 0; model < std::ssize(tiles); ++model) {
        const glm::ivec3 pivot = tiles[model].cells.min + tiles[model].cells.size() / 2;
        chunks.chunk("nTRN", Content()
                                 .numbers({2 * model + 2})
                                 .dictionary({})
                                 .numbers({2 * model + 3, -1, 0, 1})
                                 .dictionary({{"_t", fmt::format("{} {} {}", pivot.x, pivot.y, pivot.z)}}));
        chunks.chunk("nSHP",
                     Content().numbers({2 * model + 3}).dictionary({}).numbers({1, model}).dictionary({}));
    }
}

void write_palette(std::vector<glm::ivec4> colours, Content& chunks) {
    colours.resize(palette_size + 1, glm::ivec4(0));
    Content rgba;
    for (const glm::ivec4 colour : colours)
        rgba.numbers({colour.r | colour.g << 8 | colour.b << 16 | 0xff000000});
    chunks.chunk("RGBA", rgba);
    for (std::int64_t i = 0; i < std::ssize(colours); ++i) {
        if (colours[i].w > 0)
            chunks.chunk("MATL", Content().numbers({i + 1}).dictionary(
                                     {{"_type", "_emit"}, {"_emit", "1"}, {"_flux", "1"}}));
    }
}

}  // namespace

Result<Exported> write_vox(const World& world) {
    constexpr std::int64_t version = 150;
    constexpr std::int64_t most_blocks = 64'000'000;
    const BlockDiff blocks = world.as_diff();
    if (blocks.empty()) return fail("there are no blocks to write");
    if (cell_count(blocks) > most_blocks)
        return fail("that is past the limit of {} million blocks for a .vox file", most_blocks / 1'000'000);
    std::vector<Shade> shades = shades_in(blocks, world.kinds());
    const Palette palette = palette_for(shades);
    Content chunks;
    write_scene(cut_into_tiles(blocks, palette), chunks);
    write_palette(palette.colours, chunks);

    Content file;
    file.raw(bytes_of("VOX "))
        .numbers({version})
        .raw(bytes_of("MAIN"))
        .numbers({0, std::ssize(chunks.bytes)})
        .raw(chunks.bytes);
    Exported exported{std::move(file.bytes)};
    if (!palette.is_exact)
        exported.notes.push_back(fmt::format("{} colours were reduced to {}", shades.size(), palette_size));
    return exported;
}

}  // namespace cinder
