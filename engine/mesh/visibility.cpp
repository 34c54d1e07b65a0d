#include "engine/mesh/visibility.hpp"

#include <algorithm>
#include <bit>

#include "engine/core/vectorised.hpp"

namespace cinder {
namespace {

// A pyramid's bitmap spans slopes from -1 to 1 both ways.
constexpr int bitmap_side = 256;
constexpr float pixels_per_slope = bitmap_side / 2.0f;
// Beyond this, a block is too small to cover a pixel.
constexpr float farthest_occluder = 120;
// In blocks. It covers rounding, here and in the rasteriser.
constexpr float sight_margin = 0.02f;

struct PixelRow {
    std::array<std::uint64_t, bitmap_side / 64> words{};

    [[nodiscard]] bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }
    void add(const PixelRow& other) {
        for (std::size_t i = 0; i < words.size(); ++i) words[i] |= other.words[i];
    }
    [[nodiscard]] PixelRow without(const PixelRow& other) const {
        PixelRow rest;
        for (std::size_t i = 0; i < words.size(); ++i) rest.words[i] = words[i] & ~other.words[i];
        return rest;
    }
    // The first pixel from `start` on that has this value, or bitmap_side.
    [[nodiscard]] int find(bool value, int start) const {
        for (; start < bitmap_side; start = (start | 63) + 1) {
            const std::uint64_t rest = (value ? words[start / 64] : ~words[start / 64]) >> (start % 64);
            if (rest != 0) return start + std::countr_zero(rest);
        }
        return bitmap_side;
    }
};

constexpr auto pixels_before = [] {
    std::array<PixelRow, bitmap_side + 1> table{};
    for (int end = 1; end <= bitmap_side; ++end) {
        table[end] = table[end - 1];
        table[end].words[(end - 1) / 64] |= std::uint64_t{1} << ((end - 1) % 64);
    }
    return table;
}();

PixelRow pixel_run(int first, int end) {
    return pixels_before[end].without(pixels_before[first]);
}

float pixel_at(float slope) {
    return glm::clamp((slope + 1) * pixels_per_slope, 0.0f, float{bitmap_side});
}

int pixel_below(float slope) {
    return static_cast<int>(pixel_at(slope));
}

int pixel_above(float slope) {
    return static_cast<int>(std::ceil(pixel_at(slope)));
}

float slope_at(int pixel) {
    return static_cast<float>(pixel) / pixels_per_slope - 1;
}

struct SlotGrid {
    Box chunks;
    std::span<Visibility::Slot* const> slots;

    [[nodiscard]] bool is_opaque(glm::ivec3 cell) const {
        const Visibility::Slot* slot =
            chunks.contains(chunk_of(cell)) ? slots[chunks.index_of(chunk_of(cell))] : nullptr;
        return slot && ((slot->mesh->opaque[0][row_index(cell.y, cell.z)] >> (cell.x & 31)) & 1) != 0;
    }
};

class Pyramid {
public:
    Pyramid(const SlotGrid& grid, const Sight& sight, int face)
        : grid_(grid),
          axes_(axes_of(face)),
          step_(face % 2 == 0 ? -1 : 1),
          cells_{grid.chunks.min * chunk_side, grid.chunks.max * chunk_side},
          eye_cell_(cell_at(sight.eye)),
          eye_in_cell_(sight.eye - glm::dvec3(eye_cell_)) {
        for (int row = 0; row < bitmap_side; ++row) open_[row] = pixels_in_view(sight, row);
    }

    void sweep(float distance, bool occlude) {
        const int axis = axes_.normal;
        const float first_exit = step_ > 0 ? 1 - eye_in_cell_[axis] : eye_in_cell_[axis];
        for (int count = 0; narrow_to_open_rows(); ++count) {
            layer_ = eye_cell_[axis] + count * step_;
            exit_ = std::max(first_exit + static_cast<float>(count), 1e-4f);
            entry_ = std::max(exit_ - 1 - sight_margin, 1e-4f);
            if (entry_ > distance || (step_ > 0 ? layer_ >= cells_.max[axis] : layer_ < cells_.min[axis]))
                return;
            if (layer_ >= cells_.min[axis] && layer_ < cells_.max[axis])
                sweep_layer(occlude && exit_ < farthest_occluder);
        }
    }

private:
    [[nodiscard]] PixelRow pixels_in_view(const Sight& sight, int row) const {
        float low = -1;
        float high = 1;
        for (const glm::vec3 normal : sight.side_normals) {
            const float across = normal[axes_.u];
            const float rest = static_cast<float>(step_) * normal[axes_.normal] +
                               normal[axes_.v] * slope_at(row) + glm::length(normal) * (2 / pixels_per_slope);
            if (across > 0) low = std::max(low, -rest / across);
            if (across < 0) high = std::min(high, -rest / across);
            if (across == 0 && rest < 0) return {};
        }
        return low < high ? pixel_run(pixel_below(low), pixel_above(high)) : PixelRow();
    }

    bool narrow_to_open_rows() {
        while (first_row_ < end_row_ && !open_[first_row_].any()) ++first_row_;
        while (first_row_ < end_row_ && !open_[end_row_ - 1].any()) --end_row_;
        return first_row_ < end_row_;
    }

    // From the eye to a cell's low side.
    [[nodiscard]] float offset_to(int axis, int cell) const {
        return static_cast<float>(cell - eye_cell_[axis]) - eye_in_cell_[axis];
    }

    // The cells along `axis` that rays through these pixels touch within the layer.
    [[nodiscard]] std::pair<int, int> cells_touched(int axis, int first_pixel, int end_pixel) const {
        const float low = slope_at(first_pixel);
        const float high = slope_at(end_pixel);
        const auto cell = [&](float offset) {
            return eye_cell_[axis] + static_cast<int>(std::floor(eye_in_cell_[axis] + offset));
        };
        return {std::max(cell(std::min(low * entry_, low * exit_) - sight_margin), cells_.min[axis]),
                std::min(cell(std::max(high * entry_, high * exit_) + sight_margin) + 1, cells_.max[axis])};
    }

    // Rays are closed only after all rows have been marked, because a ray crosses several within a layer.
    void sweep_layer(bool occlude) {
        const float per_entry = 1 / entry_;
        const float per_exit = 1 / exit_;
        const auto [first, end] = cells_touched(axes_.v, first_row_, end_row_);
        covers_.clear();
        for (int v = first; v < end; ++v) {
            const float low = offset_to(axes_.v, v) - sight_margin;
            const float high = low + 1 + 2 * sight_margin;
            const int end_row = std::min(pixel_above(std::max(high * per_entry, high * per_exit)), end_row_);
            PixelRow open;
            for (int row = std::max(pixel_below(std::min(low * per_entry, low * per_exit)), first_row_);
                 row < end_row; ++row)
                open.add(open_[row]);
            const PixelRow cover = open.any() ? mark_row(v, open, occlude) : PixelRow();
            if (occlude) covers_.push_back(cover);
        }

        PixelRow cover_before;
        for (int v = first; const PixelRow& cover : covers_) {
            const float low = offset_to(axes_.v, v++) * per_exit;
            if (cover.any()) {
                for (int row = pixel_above(low), end_row = pixel_below(low + per_exit); row < end_row; ++row)
                    open_[row] = open_[row].without(cover);
                // A row of pixels that lies across two rows of blocks needs both.
                const int between = pixel_below(low);
                if (between != pixel_above(low))
                    open_[between] = open_[between].without(cover.without(cover.without(cover_before)));
            }
            cover_before = cover;
        }
    }

    // Marks the row's cells that `open` touches. Returns the pixels that its opaque blocks wholly cover,
    // where the rays leave the layer.
    PixelRow mark_row(int v, const PixelRow& open, bool occlude) {
        const int volume = axes_.normal == 0 ? 1 : 0;
        const int row = axes_.normal == 1 ? row_index(layer_, v) : row_index(v, layer_);
        const int first_slot =
            grid_.chunks.index_of(chunk_of(along(axes_.normal, layer_) + along(axes_.v, v)));
        const int slot_stride = grid_.chunks.index_of(grid_.chunks.min + along(axes_.u));

        PixelRow cover;
        std::pair<int, int> wall;
        const auto finish_wall = [&] {
            cover.add(pixel_run(pixel_above((offset_to(axes_.u, wall.first) + sight_margin) / exit_),
                                pixel_below((offset_to(axes_.u, wall.second) - sight_margin) / exit_)));
        };
        int done = cells_.min[axes_.u];
        for (int pixel = open.find(true, 0); pixel < bitmap_side;) {
            const int end_pixel = open.find(false, pixel);
            const auto [first, end] = cells_touched(axes_.u, pixel, end_pixel);
            pixel = open.find(true, end_pixel);
            for (int u = std::max(first, done); u < end; u = done) {
                const int chunk_start = u & ~31;
                done = std::min(end, chunk_start + chunk_side);
                Visibility::Slot* slot = grid_.slots[first_slot + (u >> 5) * slot_stride];
                if (!slot) continue;
                if (!std::exchange(slot->touched[volume], true)) slot->seen[volume].fill(0);
                const std::uint32_t touched = bit_run(u & 31, done - u);
                slot->seen[volume][row] |= touched;
                for (std::uint32_t opaque = occlude ? slot->mesh->opaque[volume][row] & touched : 0;
                     opaque != 0;) {
                    const int start = std::countr_zero(opaque);
                    const int length = std::countr_one(opaque >> start);
                    opaque ^= bit_run(start, length);
                    if (chunk_start + start != wall.second) {
                        finish_wall();
                        wall.first = chunk_start + start;
                    }
                    wall.second = chunk_start + start + length;
                }
            }
        }
        finish_wall();
        return cover;
    }

    const SlotGrid& grid_;
    FaceAxes axes_;
    int step_;
    Box cells_;
    glm::ivec3 eye_cell_;
    glm::vec3 eye_in_cell_;

    std::array<PixelRow, bitmap_side> open_;
    int first_row_ = 0;
    int end_row_ = bitmap_side;
    std::vector<PixelRow> covers_;

    int layer_ = 0;
    float entry_ = 0;  // How far along the axis the layer begins and ends.
    float exit_ = 0;
};

CINDER_VECTORISED void sweep_pyramids(const SlotGrid& grid, const Sight& sight, bool occlude) {
    for (int face = 0; face < face_count; ++face) Pyramid(grid, sight, face).sweep(sight.distance, occlude);
}

// Gives both volumes all that either has.
void merge_seen(Visibility::Slot& slot) {
    std::array<BitVolume, 2> turned{};
    for (const int volume : {0, 1}) {
        if (slot.touched[volume]) turned[1 - volume] = transposed(slot.seen[volume]);
    }
    for (const int volume : {0, 1}) {
        const std::uint32_t own = slot.touched[volume] ? ~0U : 0;
        for (int row = 0; row < chunk_rows; ++row)
            slot.seen[volume][row] = (slot.seen[volume][row] & own) | turned[volume][row];
    }
}

}  // namespace

std::span<const VisibleQuad> Visibility::find(std::span<const ChunkMesh* const> meshes, const Sight& sight,
                                              const Culling& culling) {
    Box chunks;
    for (const ChunkMesh* mesh : meshes) chunks = chunks.joined(Box::around(mesh->chunk));
    grid_.assign(chunks.volume(), nullptr);
    slots_.resize(std::max(slots_.size(), meshes.size()));
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        slots_[i].mesh = meshes[i];
        slots_[i].touched = {};
        grid_[chunks.index_of(meshes[i]->chunk)] = &slots_[i];
    }

    // From inside a block, one sees out through the backs of its faces.
    const SlotGrid grid{chunks, grid_};
    bool occlude = culling.occlusion;
    for (const glm::ivec3 cell : Box::between(cell_at(sight.eye - double{sight.near_reach}),
                                              cell_at(sight.eye + double{sight.near_reach}))) {
        occlude &= !grid.is_opaque(cell);
    }
    Sight swept = sight;
    if (!culling.frustum) swept.side_normals = {};
    sweep_pyramids(grid, swept, occlude);

    visible_.clear();
    for (std::uint32_t i = 0; i < meshes.size(); ++i) collect(i, sight, culling);
    return visible_;
}

void Visibility::collect(std::uint32_t index, const Sight& sight, const Culling& culling) {
    Slot& slot = slots_[index];
    if (!slot.touched[0] && !slot.touched[1]) return;
    merge_seen(slot);
    const glm::ivec3 eye = cell_at(sight.eye) - slot.mesh->chunk * chunk_side;
    for (int face = 0; face < face_count; ++face) {
        const int axis = axes_of(face).normal;
        const int least_depth = culling.facing && face % 2 == 0 ? eye[axis] + 1 : 0;
        const int most_depth = culling.facing && face % 2 == 1 ? eye[axis] - 1 : chunk_side;
        if (least_depth >= chunk_side || most_depth < 0) continue;
        const BitVolume& seen = slot.seen[axis == 0 ? 1 : 0];
        const int depth_stride = axis == 1 ? chunk_side : 1;
        const int v_stride = axis == 1 ? 1 : chunk_side;
        for (const Quad& quad : slot.mesh->quads.of_face(face)) {
            if (quad.depth < least_depth || quad.depth > most_depth) continue;
            std::uint32_t seen_columns = 0;
            for (int v = quad.v; v < quad.v + quad.height; ++v)
                seen_columns |= seen[quad.depth * depth_stride + v * v_stride];
            if ((seen_columns & bit_run(quad.u, quad.width)) != 0) visible_.push_back({index, &quad});
        }
    }
}

}  // namespace cinder
