#include "engine/light/lamp_sums.hpp"

#include <algorithm>
#include <bit>

#include "engine/core/vectorised.hpp"

namespace cinder {
namespace {

constexpr int lanes = 16;

// Where the rows of one flood go in one target.
struct Destination {
    std::int32_t* red = nullptr;
    std::ptrdiff_t channel_size = 0;
    std::ptrdiff_t lamp_index = 0;  // Of the lamp's own cell, were it in the box.
    std::ptrdiff_t y_stride = 0;
    std::ptrdiff_t z_stride = 0;
    std::uint64_t bits_inside = 0;
};

// Bit n of by_y[radius + dy] & by_z[radius + dz] says that destination n holds the row.
struct Routes {
    std::array<Destination, 32> destinations;
    std::array<std::uint32_t, 64> by_y{};
    std::array<std::uint32_t, 64> by_z{};
};

Box bounds_of(const Lamp& lamp, std::span<const FloodRow> rows) {
    std::uint64_t xs = 0;
    std::uint64_t ys = 0;
    std::uint64_t zs = 0;
    for (const FloodRow& row : rows) {
        xs |= row.cells;
        ys |= std::uint64_t{1} << (lamp.radius + row.dy);
        zs |= std::uint64_t{1} << (lamp.radius + row.dz);
    }
    const Box bits{{std::countr_zero(xs), std::countr_zero(ys), std::countr_zero(zs)},
                   {std::bit_width(xs), std::bit_width(ys), std::bit_width(zs)}};
    return bits.moved(lamp.cell - lamp.radius);
}

void add_lanes(std::int32_t* __restrict red, std::int32_t* __restrict green, std::int32_t* __restrict blue,
               std::uint32_t lit, int first_dx, int across_squared, int back, int radius, glm::vec3 colour) {
#pragma GCC unroll 1
    for (int lane = 0; lane < lanes; ++lane) {
        const int dx = first_dx + lane;
        const float share = falloff(dx * dx + across_squared, back, radius) *
                            static_cast<float>(static_cast<int>(lit >> lane) & 1);
        red[lane] += static_cast<int>(share * colour.r);
        green[lane] += static_cast<int>(share * colour.g);
        blue[lane] += static_cast<int>(share * colour.b);
    }
}

CINDER_VECTORISED void add_rows(const Routes& routes, std::span<const FloodRow> rows, int radius,
                                glm::vec3 colour) {
    for (const FloodRow row : rows) {
        const int across_squared = row.dy * row.dy + row.dz * row.dz;
        for (std::uint32_t holders = routes.by_y[radius + row.dy] & routes.by_z[radius + row.dz];
             holders != 0; holders &= holders - 1) {
            const Destination& to = routes.destinations[std::countr_zero(holders)];
            for (std::uint64_t bits = row.cells & to.bits_inside; bits != 0;) {
                const int first = std::countr_zero(bits);
                std::int32_t* red =
                    to.red + (to.lamp_index + row.dy * to.y_stride + row.dz * to.z_stride + first - radius);
                add_lanes(red, red + to.channel_size, red + 2 * to.channel_size,
                          static_cast<std::uint32_t>(bits >> first), first - radius, across_squared, row.back,
                          radius, colour);
                bits &= ~(((std::uint64_t{1} << lanes) - 1) << first);
            }
        }
    }
}

// Adds or takes away each lamp of `world` whose light a change may have altered.
void add_changed_lamps(std::span<LampSums* const> targets, const World& world, const Box& search,
                       std::span<const Box> changes, int sign) {
    Flood flood;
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
    if (!stored_.contains(cell)) return glm::ivec3(0);
    const int index = stored_.index_of(cell);
    return {channel(0)[index], channel(1)[index], channel(2)[index]};
}

glm::vec3 LampSums::shown(glm::ivec3 cell) const {
    if (!stored_.contains(cell)) return glm::vec3(0);
    const glm::ivec3 total = sum(cell);
    return {shown_of(total.r), shown_of(total.g), shown_of(total.b)};
}

void LampSums::add(std::span<LampSums* const> targets, const Lamp& lamp, std::span<const FloodRow> rows,
                   int sign) {
    const Box bounds = bounds_of(lamp, rows);
    Routes routes;
    std::size_t count = 0;
    for (LampSums* target : targets) {
        const Box lit = bounds.overlap(target->cells_);
        if (lit.empty()) continue;
        target->prepare(lit);
        const Box bits = lit.moved(lamp.radius - lamp.cell);
        const glm::ivec3 size = target->stored_.size();
        routes.destinations.at(count) = {target->sums_->data(),
                                         std::ssize(*target->sums_) / 3,
                                         target->stored_.index_of(lamp.cell),
                                         size.x * size.z,
                                         size.x,
                                         ((std::uint64_t{1} << bits.size().x) - 1) << bits.min.x};
        for (int y = bits.min.y; y < bits.max.y; ++y) routes.by_y[y] |= 1U << count;
        for (int z = bits.min.z; z < bits.max.z; ++z) routes.by_z[z] |= 1U << count;
        ++count;
    }
    add_rows(routes, rows, lamp.radius, lamp.colour * (static_cast<float>(sign) * lamp_sum_unit));
}

void LampSums::prepare(const Box& lit) {
    using Sums = std::vector<std::int32_t>;
    Box needed = stored_.joined(lit);
    if (needed == stored_) {
        if (sums_.use_count() != 1) sums_ = std::make_shared<Sums>(*sums_);
        return;
    }
    // A chunk that holds only a room's wall has one lit layer. Anything thicker is likely to fill the box.
    for (int axis = 0; axis < 3; ++axis) {
        if (needed.size()[axis] == 1) continue;
        needed.min[axis] = cells_.min[axis];
        needed.max[axis] = cells_.max[axis];
    }
    // A channel has room for one more group of lanes, so that the last row needs no special case.
    const std::size_t channel_size = needed.volume() + lanes;
    auto grown = std::make_shared<Sums>(3 * channel_size);
    for (const glm::ivec3 cell : stored_) {
        for (int colour = 0; colour < 3; ++colour)
            (*grown)[colour * channel_size + needed.index_of(cell)] = channel(colour)[stored_.index_of(cell)];
    }
    sums_ = std::move(grown);
    stored_ = needed;
}

void relight(std::span<LampSums* const> targets, const World& before, const World& after) {
    if (before.lamp_count() == 0 && after.lamp_count() == 0) return;
    Box search;
    for (const LampSums* target : targets)
        search = search.joined(target->cells().grown(largest_lamp_radius - 1));
    const std::vector<Box> changes = changed_boxes(before, after, search);
    if (before.lamp_count() > 0) add_changed_lamps(targets, before, search, changes, -1);
    if (after.lamp_count() > 0) add_changed_lamps(targets, after, search, changes, 1);
}

}  // namespace cinder
