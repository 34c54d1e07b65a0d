#include "engine/mesh/surface_light.hpp"

#include "engine/core/vectorised.hpp"

namespace cinder {
namespace {

// The light of a cell, packed so that one addition sums it with a neighbour's: red, green and blue have
// 16 bits each, and above them come a count of open cells, their exposure (1 under any sky, 4 in the sun),
// and a face's shade.
using Packed = std::uint64_t;
constexpr int packed_unit = 8191;
constexpr int open_shift = 48;
constexpr int exposure_shift = 51;
constexpr int shade_shift = 56;

// Light has no direction here, so a fixed difference between faces keeps shapes readable. 128 is 1.
constexpr std::array<Packed, face_count> face_shade = {90, 100, 70, 128, 108, 115};
// How much of a corner's darkening full brightness takes back.
constexpr float bright_relief = 0.45f;

Packed pack(float red, float green, float blue) {
    const auto units = [](float channel) {
        return static_cast<std::uint32_t>(std::lround(channel * packed_unit));
    };
    return (units(red) | units(green) << 16) | Packed{units(blue)} << 32;
}

// For each byte of Daylight.
using CellTable = std::array<Packed, 2 * Daylight::opaque_bit>;

CellTable cells_without_lamps(const Ambience& ambience) {
    CellTable table{};
    for (int byte = 0; byte < Daylight::opaque_bit; ++byte) {
        const glm::vec3 light = light_from_around(ambience, std::min(Daylight::sky_of(byte), 1.0f));
        const Packed exposure = (byte & Daylight::sun_bit) != 0 ? 4 : std::min(byte, 1);
        table[byte] = pack(light.r, light.g, light.b) | Packed{1} << open_shift | exposure << exposure_shift;
    }
    return table;
}

template <bool has_high_halves>
void add_lamp_light_as(const LampSums& lamps, std::size_t first, std::size_t count,
                       Packed* __restrict cells) {
    const std::array low = {lamps.low_halves(0) + first, lamps.low_halves(1) + first,
                            lamps.low_halves(2) + first};
    const std::ptrdiff_t to_high = has_high_halves ? lamps.high_halves(0) - lamps.low_halves(0) : 0;
    for (std::size_t i = 0; i < count; ++i) {
        const auto full = static_cast<std::uint16_t>(
            (static_cast<std::uint16_t>(cells[i] >> open_shift) & 1) * packed_unit);
        const auto added = [&](int colour) {
            const std::uint16_t sum =
                low[colour][i] | (has_high_halves && low[colour][i + to_high] != 0 ? 0xffff : 0);
            return std::uint32_t{times(
                shown_of(sum),
                static_cast<std::uint16_t>(full - static_cast<std::uint16_t>(cells[i] >> (16 * colour))))};
        };
        cells[i] += (added(0) | added(1) << 16) | Packed{added(2)} << 32;
    }
}

// Adds lamp light to cells that hold the rest. Opaque cells stay zero.
CINDER_VECTORISED void add_lamp_light(const LampSums& lamps, std::size_t first, std::size_t count,
                                      Packed* cells) {
    lamps.has_high_halves() ? add_lamp_light_as<true>(lamps, first, count, cells)
                            : add_lamp_light_as<false>(lamps, first, count, cells);
}

// Fills `cells`, which stands for `box`: a part of the cells that `daylight` stands for.
void pack_cells(const Box& box, const Daylight& daylight, const CellTable& table, const LampSums& lamps,
                Packed* cells) {
    // Rows that follow each other in both boxes are taken as one.
    const auto for_each_run = [&](const Box& source, auto work) {
        Box starts = box.overlap(source);
        const auto footprint = [](const Box& of) { return std::tie(of.min.x, of.min.z, of.max.x, of.max.z); };
        if (starts.empty()) return;
        if (footprint(box) == footprint(source))
            return work(source.index_of(starts.min), box.index_of(starts.min), starts.volume());
        const int width = starts.size().x;
        starts.max.x = starts.min.x + 1;
        for (const glm::ivec3 start : starts) work(source.index_of(start), box.index_of(start), width);
    };
    const std::uint8_t* bytes = daylight.bytes().data();
    for_each_run(daylight.cells(), [&](std::size_t from, std::size_t to, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) cells[to + i] = table[bytes[from + i]];
    });
    if (!lamps.is_dark())
        for_each_run(lamps.stored(), [&](std::size_t from, std::size_t to, std::size_t count) {
            add_lamp_light(lamps, from, count, cells + to);
        });
}

// How the faces of one direction find their cells in a box.
struct Walk {
    int first = 0;  // The cell in front of the block (0, 0, 0).
    int depth_stride = 0;
    int u_stride = 0;
    int v_stride = 0;
};

Walk walk_through(const Box& box, int face) {
    const auto stride = [&](int axis) { return box.index_of(box.min + along(axis)); };
    const FaceAxes axes = axes_of(face);
    return {box.index_of(normal_of(face)), stride(axes.normal), stride(axes.u), stride(axes.v)};
}

// Sums the four cells in front of each of the quad's corners from `low` to `high`, into rows that are
// `row_stride` apart and start at `low`.
template <class CellAt>
void sum_corners(Quad quad, Walk walk, glm::ivec2 low, glm::ivec2 high, CellAt cell_at,
                 Packed* __restrict sums, int row_stride) {
    const int du = walk.u_stride;
    const int dv = walk.v_stride;
    const int first = walk.first + quad.depth * walk.depth_stride + quad.u * du + quad.v * dv;
    const Packed shade = face_shade[quad.face] << shade_shift;
    for (int j = low.y; j <= high.y; ++j) {
        Packed* row = sums + (j - low.y) * row_stride - low.x;
        int cell = first + (low.x - 1) * du + j * dv;
        Packed before = cell_at(cell) + cell_at(cell - dv);
        for (int i = low.x; i <= high.x; ++i) {
            cell += du;
            const Packed after = cell_at(cell) + cell_at(cell - dv);
            row[i] = std::exchange(before, after) + after + shade;
        }
    }
    // Where both side cells are shut, the diagonal one's light would leak along the edge. That can only be
    // at the quad's own four corners.
    const auto shut_corner = [&](int i, int j, int u_step, int v_step) {
        if (i < low.x || i > high.x || j < low.y || j > high.y) return;
        const int own = first + std::max(i - 1, 0) * du + std::max(j - 1, 0) * dv;
        const bool is_shut = (cell_at(own + u_step) | cell_at(own + v_step)) == 0;
        sums[(j - low.y) * row_stride + i - low.x] -= cell_at(own + u_step + v_step) & -Packed{is_shut};
    };
    shut_corner(0, 0, -du, -dv);
    shut_corner(quad.width, 0, du, -dv);
    shut_corner(0, quad.height, -du, dv);
    shut_corner(quad.width, quad.height, du, dv);
}

// The same for a quad of one face, with no loops. On rough ground most quads are such.
template <class CellAt>
void sum_corners_of_one_face(const Quad& quad, Walk walk, CellAt cell_at, Packed* __restrict sums) {
    const int du = walk.u_stride;
    const int dv = walk.v_stride;
    const int cell = walk.first + quad.depth * walk.depth_stride + quad.u * du + quad.v * dv;
    const Packed own = cell_at(cell) + (face_shade[quad.face] << shade_shift);
    const std::array u_sides = {cell_at(cell - du), cell_at(cell + du)};
    for (const int j : {0, 1}) {
        const int beside = j == 0 ? cell - dv : cell + dv;
        const Packed v_side = cell_at(beside);
        const auto corner = [&](Packed sides, Packed diagonal) {
            return own + sides + (diagonal & -Packed{sides != 0});
        };
        sums[j * tile_width] = corner(v_side + u_sides[0], cell_at(beside - du));
        sums[j * tile_width + 1] = corner(v_side + u_sides[1], cell_at(beside + du));
    }
}

struct Corner {
    float red, green, blue, exposure;
};

// The mean of the open cells, darkened by the shut ones.
Corner average(Packed sum, float most_darkening) {
    const auto low = static_cast<int>(sum);
    const auto high = static_cast<int>(sum >> 32);
    const auto open = static_cast<float>((high >> (open_shift - 32)) & 7);
    const float share = 1 / (open + 1e-6f);
    const glm::vec3 light =
        glm::vec3(low & 0xffff, (low >> 16) & 0xffff, high & 0xffff) * (share * (1.0f / packed_unit));
    const float openness = (1 - most_darkening) + open * open * (most_darkening / 16);
    const float occlusion = openness + (1 - openness) * bright_relief * brightest(light);
    const float shade = occlusion * static_cast<float>((high >> (shade_shift - 32)) & 0xff) * (1.0f / 128);
    const float exposure = static_cast<float>((high >> (exposure_shift - 32)) & 31) * share;
    const float in_sun = glm::max(exposure - 1, 0.0f);
    return {light.r * shade, light.g * shade, light.b * shade, (exposure - in_sun * (1 - occlusion)) / 4};
}

Texel to_texel(glm::vec3 light, float exposure) {
    const auto byte = [](float channel) {
        return static_cast<Texel>(static_cast<int>(channel * 255 + 0.49f));
    };
    const glm::vec3 shown = to_gamma(light);
    return byte(shown.r) | byte(shown.g) << 8 | byte(shown.b) << 16 | byte(exposure) << 24;
}

CINDER_VECTORISED void to_texels(const Packed* __restrict sums, std::size_t count, float occlusion,
                                 Texel* __restrict texels) {
    for (std::size_t i = 0; i < count; ++i) {
        const Corner corner = average(sums[i], occlusion);
        texels[i] = to_texel({corner.red, corner.green, corner.blue}, corner.exposure);
    }
}

CINDER_VECTORISED void add_to_texels(const Packed* __restrict sums, std::size_t count, float occlusion,
                                     Texel* __restrict texels) {
    for (std::size_t i = 0; i < count; ++i) {
        const Corner corner = average(sums[i], occlusion);
        const auto old = static_cast<int>(texels[i]);
        const glm::vec3 still = glm::vec3(old & 0xff, (old >> 8) & 0xff, (old >> 16) & 0xff) * (1.0f / 255);
        texels[i] = to_texel(add_light(from_gamma(still), {corner.red, corner.green, corner.blue}), 0) |
                    (texels[i] & 0xff000000);
    }
}

template <class CellAt>
[[gnu::flatten]] void sum_all_corners(const ChunkMesh& mesh, CellAt cell_at, Packed* sums) {
    std::vector<const Quad*> by_size;
    for (int face = 0; face < face_count; ++face) {
        const Walk walk = walk_through(cells_lighting({0, 0, 0}), face);
        // Telling the two sizes apart as they come would be a branch that nothing can predict.
        const std::span<const Quad> quads = mesh.quads.of_face(face);
        by_size.resize(quads.size() + 1);
        std::size_t singles = 0;
        std::size_t first_larger = quads.size() + 1;
        for (const Quad& quad : quads) {
            by_size[singles] = by_size[first_larger - 1] = &quad;
            const bool is_single = quad.width + quad.height == 2;
            singles += is_single;
            first_larger -= !is_single;
        }
        for (const Quad* quad : std::span(by_size).first(singles))
            sum_corners_of_one_face(*quad, walk, cell_at, sums + texel_index(*quad, 0, 0));
        for (const Quad* quad : std::span(by_size).subspan(first_larger))
            sum_corners(*quad, walk, {0, 0}, {quad->width, quad->height}, cell_at,
                        sums + texel_index(*quad, 0, 0), tile_width);
    }
}

}  // namespace

Tile light_surfaces(const ChunkMesh& mesh, const LightField& field, const Ambience& ambience) {
    Tile tile(static_cast<std::size_t>(mesh.tile_height) * tile_width);
    if (tile.empty()) return tile;
    // The quads read their cells in no order that the processor could foresee.
    const Box read = mesh.bounds.grown(1);
    const Box& box = field.daylight.cells();
    for (int index = box.index_of(read.min), last = box.index_of(read.max - 1); index < last; index += 64)
        __builtin_prefetch(&field.daylight.bytes()[index]);
    std::vector<Packed> sums(tile.size());
    const CellTable table = cells_without_lamps(ambience);
    if (field.lamps.is_dark()) {
        sum_all_corners(
            mesh, [&table, bytes = field.daylight.bytes().data()](int cell) { return table[bytes[cell]]; },
            sums.data());
    } else {
        const auto cells = std::make_unique_for_overwrite<Packed[]>(box.volume());  // NOLINT(*-c-arrays)
        // A few layers at a time, which stay in the nearest cache.
        for (int y = read.min.y; y < read.max.y; y += 2) {
            const Box layers{{box.min.x, y, box.min.z}, {box.max.x, std::min(y + 2, read.max.y), box.max.z}};
            pack_cells(layers, field.daylight, table, field.lamps, &cells[box.index_of(layers.min)]);
        }
        sum_all_corners(mesh, [packed = cells.get()](int cell) { return packed[cell]; }, sums.data());
    }
    to_texels(sums.data(), sums.size(), ambience.occlusion, tile.data());
    return tile;
}

void add_moving_light(const ChunkMesh& mesh, const LightField& field, const Ambience& ambience,
                      const LampSums& light, Tile& tile) {
    static const CellTable darkness = cells_without_lamps({});
    const Box shown = light.cells().overlap(mesh.bounds.grown(1));
    if (light.is_dark() || shown.empty()) return;
    // Whole layers of the light's own box make one long run, which is several times as fast as short rows.
    Box box = light.cells();
    box.min.y = shown.min.y;
    box.max.y = shown.max.y;
    std::vector<Packed> cells(box.volume());
    pack_cells(box, field.daylight, darkness, light, cells.data());

    const Box local = shown.moved(-mesh.chunk * chunk_side);
    std::vector<Packed> sums;
    std::vector<int> places;  // Of each sum in the tile.
    for (int face = 0; face < face_count; ++face) {
        const FaceAxes axes = axes_of(face);
        const Walk walk = walk_through(box.moved(-mesh.chunk * chunk_side), face);
        const Box blocks = local.moved(-normal_of(face));
        // The corners that have all four of their cells in the box.
        const glm::ivec2 lowest(local.min[axes.u] + 1, local.min[axes.v] + 1);
        const glm::ivec2 highest(local.max[axes.u] - 1, local.max[axes.v] - 1);
        const int nearest = blocks.min[axes.normal];
        const int farthest = blocks.max[axes.normal] - 1;
        for (const Quad& quad : mesh.quads.of_face(face)) {
            if (quad.depth < nearest || quad.depth > farthest) continue;
            const glm::ivec2 low = glm::max(lowest - glm::ivec2(quad.u, quad.v), 0);
            const glm::ivec2 high = glm::min(highest - glm::ivec2(quad.u, quad.v), {quad.width, quad.height});
            if (low.x > high.x || low.y > high.y) continue;
            const glm::ivec2 size = high - low + 1;
            sums.resize(sums.size() + static_cast<std::size_t>(size.x) * size.y);
            sum_corners(
                quad, walk, low, high, [&](int cell) { return cells[cell]; }, &sums[places.size()], size.x);
            for (int j = low.y; j <= high.y; ++j) {
                for (int i = low.x; i <= high.x; ++i) places.push_back(texel_index(quad, i, j));
            }
        }
    }

    Tile texels(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) texels[i] = tile[places[i]];
    add_to_texels(sums.data(), sums.size(), ambience.occlusion, texels.data());
    for (std::size_t i = 0; i < places.size(); ++i) tile[places[i]] = texels[i];
}

}  // namespace cinder
