#include "engine/light/lamp_sums.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/core/vectorised.hpp"
#include "engine/light/falloff.hpp"

namespace cinder {
namespace {

constexpr int lanes = Falloff::lanes;
using Lanes = std::array<std::uint16_t, lanes>;
constexpr Lanes lane_bits = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};

// Where the rows of one flood go in one target. Bits and places count from the corner of the flood.
struct Destination {
    std::uint16_t* planes;
    std::ptrdiff_t plane_size;
    std::ptrdiff_t corner_index;
    std::ptrdiff_t y_stride;
    std::ptrdiff_t z_stride;
    std::uint64_t xs, ys, zs;  // Those that it holds.
};

// `high` is the distance from a low half to its high one.
template <bool adds, bool carries>
void add_lanes(std::uint16_t* __restrict red, std::uint16_t* __restrict green, std::uint16_t* __restrict blue,
               std::ptrdiff_t high, const std::uint16_t* __restrict shares, std::uint16_t lit,
               glm::u16vec3 colour, std::uint16_t* __restrict bits_used) {
    CINDER_INDEPENDENT_TURNS
#pragma GCC unroll 1
    for (int lane = 0; lane < lanes; ++lane) {
        const auto share =
            static_cast<std::uint16_t>(shares[lane] & -static_cast<int>((lit & lane_bits[lane]) != 0));
        const auto change = [&](std::uint16_t* low, std::uint16_t strength) {
            const std::uint16_t old = low[lane];
            const auto sum = static_cast<std::uint16_t>(adds ? old + times(share, strength)
                                                             : old - times(share, strength));
            if constexpr (carries)
                low[lane + high] =
                    static_cast<std::uint16_t>(low[lane + high] + (adds ? sum < old : -(sum > old)));
            return low[lane] = sum;
        };
        const auto sums = static_cast<std::uint16_t>(change(red, colour.r) | change(green, colour.g) |
                                                     change(blue, colour.b));
        if constexpr (adds) bits_used[lane] |= sums;
    }
}

template <bool adds, bool carries>
int add_layers(const Destination& to, const Flooded& flooded, const Falloff& falloff, int radius,
               glm::u16vec3 colour) {
    const auto [planes, plane_size, corner_index, y_stride, z_stride, xs, ys, zs] = to;
    Lanes bits_used{};
    for (const FloodLayer& layer : flooded.layers) {
        if (((ys >> (radius + layer.dy)) & 1) == 0 || (layer.lit_columns & xs) == 0) continue;
        const std::ptrdiff_t layer_index = corner_index + (radius + layer.dy) * y_stride;
        for (std::uint64_t rows = layer.lit_rows & zs; rows != 0; rows &= rows - 1) {
            const int z = std::countr_zero(rows);
            const std::uint16_t* shares = falloff.shares(layer.back, layer.dy, z - radius);
            for (std::uint64_t bits = layer.rows[z] & xs; bits != 0;) {
                const int x = std::countr_zero(bits);
                std::uint16_t* red = planes + (layer_index + z * z_stride + x);
                add_lanes<adds, carries>(red, red + plane_size, red + 2 * plane_size, 3 * plane_size,
                                         shares + x, static_cast<std::uint16_t>(bits >> x), colour,
                                         bits_used.data());
                bits &= ~std::uint64_t{0xffff} << x;
            }
        }
    }
    return std::accumulate(bits_used.begin(), bits_used.end(), 0, std::bit_or());
}

// Returns a number that none of the low halves that it raised is above.
CINDER_VECTORISED int add_flood(const Destination& to, const Flooded& flooded, const Falloff& falloff,
                                int radius, glm::u16vec3 colour, bool adds, bool carries) {
    if (carries)
        return adds ? add_layers<true, true>(to, flooded, falloff, radius, colour)
                    : add_layers<false, true>(to, flooded, falloff, radius, colour);
    return adds ? add_layers<true, false>(to, flooded, falloff, radius, colour)
                : add_layers<false, false>(to, flooded, falloff, radius, colour);
}

// Adds or takes away each lamp of `world` whose light a change may have altered.
void add_changed_lamps(std::span<LampSums* const> targets, const World& world, const Box& search,
                       std::span<const Box> changes, int sign) {
    thread_local Flood flood;
    std::vector<LampSums*> near_targets;
    std::vector<Box> near_changes;
    for (const glm::ivec3 position : chunks_of(search.overlap(world.rough_bounds()))) {
        const Chunk* chunk = world.chunk(position);
        if (!chunk || chunk->lamp_cells().empty()) continue;
        const Box reach = cells_of(position).grown(largest_lamp_radius - 1);
        near_targets.clear();
        near_changes.clear();
        std::ranges::copy_if(targets, std::back_inserter(near_targets),
                             [&](const LampSums* target) { return reach.overlaps(target->cells()); });
        std::ranges::copy_if(changes, std::back_inserter(near_changes),
                             [&](const Box& change) { return reach.overlaps(change); });

        for (const int index : chunk->lamp_cells()) {
            const Block block = chunk->at(index);
            const BlockKind& kind = world.kinds()[block];
            const Lamp lamp{position * chunk_side + local_cell(index), kind.lamp_radius,
                            block.tint().unit() * kind.lamp_strength};
            const auto reaches = [&](const Box& cells) { return lamp.can_reach(cells); };
            if (std::ranges::none_of(near_changes, reaches) ||
                std::ranges::none_of(near_targets, reaches, &LampSums::cells))
                continue;
            LampSums::add(near_targets, lamp, flood.spread(world, lamp), sign);
        }
    }
}

}  // namespace

glm::ivec3 LampSums::sum(glm::ivec3 cell) const {
    glm::ivec3 total(0);
    if (!stored_.contains(cell)) return total;
    const int index = stored_.index_of(cell);
    for (int colour = 0; colour < 3; ++colour)
        total[colour] = low_halves(colour)[index] |
                        (has_high_halves() ? std::min<int>(high_halves(colour)[index], 0x7fff) << 16 : 0);
    return total;
}

glm::vec3 LampSums::shown(glm::ivec3 cell) const {
    const glm::u16vec3 total = glm::min(sum(cell), 0xffff);
    return glm::vec3(shown_of(total.r), shown_of(total.g), shown_of(total.b)) * (1.0f / 65536);
}

void LampSums::add(std::span<LampSums* const> targets, const Lamp& lamp, const Flooded& flooded, int sign) {
    const glm::u16vec3 colour = glm::min(lamp.colour * lamp_sum_unit, 65535.0f);
    const Falloff& falloff = Falloff::of_radius(lamp.radius);
    for (LampSums* target : targets) {
        const Box lit = flooded.bounds.overlap(target->cells_);
        if (lit.empty()) continue;
        target->prepare(lit, sign > 0 ? std::max({colour.r, colour.g, colour.b}) : 0);
        const Box bits = lit.moved(lamp.radius - lamp.cell);
        const auto held = [&](int axis) {
            return ((std::uint64_t{1} << bits.size()[axis]) - 1) << bits.min[axis];
        };
        const glm::ivec3 size = target->stored_.size();
        const Destination to{target->sums_->data(),
                             static_cast<std::ptrdiff_t>(target->plane_size()),
                             target->stored_.index_of(lamp.cell - lamp.radius),
                             size.x * size.z,
                             size.x,
                             held(0),
                             held(1),
                             held(2)};
        target->ceiling_ = std::max(target->ceiling_, add_flood(to, flooded, falloff, lamp.radius, colour,
                                                                sign > 0, target->has_high_halves()));
    }
}

// With room for one more group of lanes, so that the last row needs no special case.
std::size_t LampSums::plane_size() const {
    return stored_.volume() + lanes;
}

void LampSums::prepare(const Box& lit, int added) {
    using Sums = std::vector<std::uint16_t>;
    if (Box needed = stored_.joined(lit); needed != stored_) {
        // A chunk that holds only a room's wall has one lit layer. Anything thicker is likely to fill the
        // box.
        for (int axis = 0; axis < 3; ++axis) {
            if (needed.size()[axis] == 1) continue;
            needed.min[axis] = cells_.min[axis];
            needed.max[axis] = cells_.max[axis];
        }
        const LampSums old = *this;
        const int planes = !old.is_dark() && old.has_high_halves() ? 6 : 3;
        stored_ = needed;
        sums_ = std::make_shared<Sums>(planes * plane_size());
        for (const glm::ivec3 cell : old.stored_) {
            for (int plane = 0; plane < planes; ++plane)
                (*sums_)[plane * plane_size() + stored_.index_of(cell)] =
                    old.low_halves(plane)[old.stored_.index_of(cell)];
        }
    }
    if (sums_.use_count() != 1) sums_ = std::make_shared<Sums>(*sums_);
    if (ceiling_ + added > 0xffff) sums_->resize(6 * plane_size());
}

void relight(std::span<LampSums* const> targets, const World& before, const World& after) {
    if (before.lamp_count() == 0 && after.lamp_count() == 0) return;
    Box search;
    for (const LampSums* target : targets)
        search = search.joined(target->cells().grown(largest_lamp_radius - 1));
    const std::vector<Box> changes = changed_boxes(before, after, search);
    Box changed;
    for (const Box& change : changes) changed = changed.joined(change.grown(largest_lamp_radius - 1));
    search = search.overlap(changed);
    if (before.lamp_count() > 0) add_changed_lamps(targets, before, search, changes, -1);
    if (after.lamp_count() > 0) add_changed_lamps(targets, after, search, changes, 1);
}

}  // namespace cinder
