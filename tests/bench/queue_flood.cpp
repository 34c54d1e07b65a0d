#include "tests/bench/queue_flood.hpp"

#include <algorithm>
#include <utility>

namespace cinder {
namespace {

constexpr std::uint32_t each_channel = 0x010101;
constexpr std::uint32_t top_bits = 0x808080;
constexpr std::uint32_t all_channels = 0x0f0f0f;
constexpr std::uint32_t opaque_cell = 0x1000000;
constexpr std::uint32_t warm_lamp = 0x0f0c07;

// 0x0f in each channel in which a is greater than b.
std::uint32_t where_greater(std::uint32_t a, std::uint32_t b) {
    return ((~((b | top_bits) - a) & top_bits) >> 7) * 0x0f;
}

}  // namespace

QueueFlood::QueueFlood(const World& world, const Box& cells) : box_(cells), cells_(cells.volume()) {
    const glm::ivec3 size = cells.size();
    neighbours_ = {-1, 1, -size.x, size.x, -size.x * size.z, size.x * size.z};
    for (const glm::ivec3 cell : cells) {
        const BlockKind& kind = world.kinds()[world.at(cell)];
        cells_[box_.index_of(cell)] = kind.opaque || !cells.grown(-1).contains(cell) ? opaque_cell : 0;
        if (kind.is_lamp()) lamps_.push_back(box_.index_of(cell));
    }
}

void QueueFlood::place_lamp(glm::ivec3 cell) {
    cells_[box_.index_of(cell)] = opaque_cell | warm_lamp;
    queue_.push_back(box_.index_of(cell));
    spread();
}

// Darkens all that may have been this lamp's, and then lets the light at the border flow back in.
void QueueFlood::remove_lamp(glm::ivec3 cell) {
    darkened_ = {{box_.index_of(cell), std::exchange(cells_[box_.index_of(cell)], 0) & all_channels}};
    for (std::size_t next = 0; next < darkened_.size(); ++next) {
        const Darkened from = darkened_[next];
        for (const int step : neighbours_) {
            Cell& to = cells_[from.index + step];
            if ((to & all_channels) == 0) continue;
            const Cell lost = to >= opaque_cell ? 0 : to & where_greater(from.light, to);
            to ^= lost;
            if (lost != 0) darkened_.push_back({from.index + step, lost});
            if ((to & where_greater(from.light, 0)) != 0) queue_.push_back(from.index + step);
        }
    }
    spread();
}

void QueueFlood::light_afresh() {
    for (Cell& cell : cells_) cell &= opaque_cell;
    for (const int lamp : lamps_) cells_[lamp] |= warm_lamp;
    queue_ = lamps_;
    spread();
}

std::int64_t QueueFlood::lit_cells() const {
    return std::ranges::count_if(cells_, [](Cell cell) { return (cell & all_channels) != 0; });
}

void QueueFlood::spread() {
    for (std::size_t next = 0; next < queue_.size(); ++next) {
        const int from = queue_[next];
        const Cell light = cells_[from] & all_channels;
        const Cell dimmed = light - (where_greater(light, 0) & each_channel);
        if (dimmed == 0) continue;
        for (const int step : neighbours_) {
            Cell& to = cells_[from + step];
            const Cell brighter = where_greater(dimmed, to);
            if (brighter == 0 || to >= opaque_cell) continue;
            to = (to & ~brighter) | (dimmed & brighter);
            queue_.push_back(from + step);
        }
    }
    queue_.clear();
}

}  // namespace cinder
