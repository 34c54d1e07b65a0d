#include "engine/light/lamp_sums.hpp"

#include <algorithm>
#include <bit>

#include "engine/core/vectorised.hpp"

namespace cinder {
namespace {

constexpr int lanes = 16;

// A channel has room for one more group of lanes, so that the last row needs no special case.
std::size_t channel_size(const Box& cells) {
    return cells.volume() + lanes;
}

std::size_t offset_of(const Box& cells, glm::ivec3 cell) {
    const glm::ivec3 local = cell - cells.min;
    return (static_cast<std::size_t>(local.y) * cells.size().z + local.z) * cells.size().x + local.x;
}

// The row's cells that lie in the box, with bit 0 at the box's lowest x.
std::uint64_t clip_row(const FloodRow& row, const Lamp& lamp, const Box& cells) {
    if (!cells.contains({cells.min.x, lamp.cell.y + row.dy, lamp.cell.z + row.dz})) return 0;
    const int shift = lamp.cell.x - lamp.radius - cells.min.x;
    const std::uint64_t bits = shift >= 0 ? row.cells << shift : row.cells >> -shift;
    return bits & ((std::uint64_t{1} << cells.size().x) - 1);
}

CINDER_VECTORISED void add_rows(std::uint32_t* __restrict red, std::uint32_t* __restrict green,
                                std::uint32_t* __restrict blue, const Box cells, const Lamp lamp,
                                std::span<const FloodRow> rows, float scale) {
    const glm::vec3 colour = lamp.colour * scale;
    for (const FloodRow& row : rows) {
        for (std::uint64_t bits = clip_row(row, lamp, cells); bits != 0;) {
            const int first = std::countr_zero(bits);
            const auto lit = static_cast<std::uint32_t>(bits >> first);
            bits &= ~(((std::uint64_t{1} << lanes) - 1) << first);
            const glm::ivec3 start(cells.min.x + first, lamp.cell.y + row.dy, lamp.cell.z + row.dz);
            const std::size_t offset = offset_of(cells, start);
            const int across_squared = row.dy * row.dy + row.dz * row.dz;
            const int back = row.back;
#pragma GCC unroll 1
            for (int lane = 0; lane < lanes; ++lane) {
                const int dx = start.x + lane - lamp.cell.x;
                const float share = falloff(dx * dx + across_squared, back, lamp.radius) *
                                    static_cast<float>((lit >> lane) & 1);
                red[offset + lane] += static_cast<int>(share * colour.r);
                green[offset + lane] += static_cast<int>(share * colour.g);
                blue[offset + lane] += static_cast<int>(share * colour.b);
            }
        }
    }
}

// The sums of 8 and more all show as 1.
constexpr int shown_table_shift = 2;
constexpr std::uint32_t shown_table_size =
    (8 * static_cast<std::uint32_t>(lamp_sum_unit)) >> shown_table_shift;
const auto shown_table = [] {
    std::array<float, shown_table_size> table{};
    for (std::uint32_t i = 0; i < shown_table_size; ++i)
        table[i] = 1 - std::exp(-static_cast<float>(i << shown_table_shift) / lamp_sum_unit);
    return table;
}();

// Adds or takes away each lamp of `world` whose light a change may have altered.
void add_changed_lamps(std::span<LampSums* const> targets, const World& world, const Box& search,
                       std::span<const Box> changes, int sign) {
    Flood flood;
    for (const glm::ivec3 position : chunks_of(search.overlap(world.rough_bounds()))) {
        const Chunk* chunk = world.chunk(position);
        if (!chunk) continue;
        for (const int index : chunk->lamp_cells()) {
            const Block block = chunk->at(index);
            const BlockKind& kind = world.kinds()[block];
            const Lamp lamp{position * chunk_side + local_cell(index), kind.lamp_radius,
                            block.tint().unit() * kind.lamp_strength};
            const auto reaches = [&](const Box& cells) { return lamp.can_reach(cells); };
            if (std::ranges::none_of(targets, reaches, &LampSums::cells) ||
                std::ranges::none_of(changes, reaches))
                continue;
            const auto rows = flood.spread(world, lamp);
            for (LampSums* target : targets) target->add(lamp, rows, sign);
        }
    }
}

}  // namespace

glm::uvec3 LampSums::sum(glm::ivec3 cell) const {
    if (!sums_) return glm::uvec3(0);
    const std::size_t offset = offset_of(cells_, cell);
    const std::size_t channel = sums_->size() / 3;
    return {(*sums_)[offset], (*sums_)[offset + channel], (*sums_)[offset + 2 * channel]};
}

glm::vec3 LampSums::shown(glm::ivec3 cell) const {
    const glm::uvec3 index = glm::min(sum(cell) >> unsigned{shown_table_shift}, shown_table_size - 1);
    return {shown_table[index.r], shown_table[index.g], shown_table[index.b]};
}

void LampSums::add(const Lamp& lamp, std::span<const FloodRow> rows, int sign) {
    if (!lamp.can_reach(cells_)) return;
    if (std::ranges::none_of(rows, [&](const FloodRow& row) { return clip_row(row, lamp, cells_) != 0; }))
        return;
    using Sums = std::vector<std::uint32_t>;
    const std::size_t channel = channel_size(cells_);
    if (sums_.use_count() != 1)
        sums_ = sums_ ? std::make_shared<Sums>(*sums_) : std::make_shared<Sums>(3 * channel);
    std::uint32_t* red = sums_->data();
    add_rows(red, red + channel, red + 2 * channel, cells_, lamp, rows,
             static_cast<float>(sign) * lamp_sum_unit);
}

void relight(std::span<LampSums* const> targets, const World& before, const World& after) {
    if (before.lamp_count() == 0 && after.lamp_count() == 0) return;
    Box search;
    for (const LampSums* target : targets)
        search = search.joined(target->cells().grown(largest_lamp_radius - 1));
    const std::vector<Box> changes = changed_boxes(before, after, search);
    add_changed_lamps(targets, before, search, changes, -1);
    add_changed_lamps(targets, after, search, changes, 1);
}

}  // namespace cinder
