// The light of all lamps in a box of cells, added up as integers so that order never matters and
// taking a lamp away is exact.
#pragma once

#include "engine/light/flood.hpp"

namespace cinder {

// A sum of 1. The 125,000 strongest lamps that can reach one cell stay below 2^32.
constexpr float lamp_sum_unit = 4096;

// Copies share their memory until one changes.
class LampSums {
public:
    // Up to 48 cells wide.
    explicit LampSums(const Box& cells = {}) : cells_(cells) {}

    [[nodiscard]] const Box& cells() const { return cells_; }
    [[nodiscard]] bool is_dark() const { return !sums_; }
    [[nodiscard]] bool shares_memory_with(const LampSums& other) const { return sums_ == other.sums_; }
    [[nodiscard]] std::size_t memory_bytes() const {
        return sums_ ? sums_->size() * sizeof(std::uint32_t) : 0;
    }

    [[nodiscard]] glm::uvec3 sum(glm::ivec3 cell) const;
    // 1 - exp(-sum): two lights a and b show as a + b - a * b, and nothing clips.
    [[nodiscard]] glm::vec3 shown(glm::ivec3 cell) const;

    // `sign` is 1 to add the light and -1 to take it away.
    void add(const Lamp& lamp, std::span<const FloodRow> rows, int sign);

private:
    Box cells_;
    std::shared_ptr<std::vector<std::uint32_t>> sums_;  // All red, then all green, then all blue.
};

// Brings sums that are right for `before` up to date with `after`. New sums are right for an empty world.
// A lamp that reaches several of them is flooded once.
void relight(std::span<LampSums* const> targets, const World& before, const World& after);

}  // namespace cinder
