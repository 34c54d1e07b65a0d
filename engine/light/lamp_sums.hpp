// The light of all lamps in a box of cells, added up as integers so that order never matters and
// taking a lamp away is exact.
#pragma once

#include "engine/light/flood.hpp"

namespace cinder {

// A sum of 1. The 125,000 strongest lamps that can reach one cell stay below 2^31.
constexpr float lamp_sum_unit = 4096;

// 1 - exp(-sum), good to 0.001: two lights a and b show as a + b - a * b, and nothing clips.
// It is a series for exp(sum / 4), so that it vectorises and gives the same bits everywhere.
inline float shown_of(std::int32_t sum) {
    const float x = static_cast<float>(sum < 1 << 16 ? sum : 1 << 16) * (0.25f / lamp_sum_unit);
    const float root = 1 + x * (1 + x * (1.0f / 2 + x * (1.0f / 6 + x * (1.0f / 22))));
    return 1 - 1 / ((root * root) * (root * root));
}

// Copies share their memory until one changes.
class LampSums {
public:
    // Up to 48 cells wide.
    explicit LampSums(const Box& cells = {}) : cells_(cells) {}

    [[nodiscard]] const Box& cells() const { return cells_; }
    [[nodiscard]] bool is_dark() const { return !sums_; }
    [[nodiscard]] bool shares_memory_with(const LampSums& other) const { return sums_ == other.sums_; }
    [[nodiscard]] std::size_t memory_bytes() const {
        return sums_ ? sums_->size() * sizeof(std::int32_t) : 0;
    }

    // Zero outside the box.
    [[nodiscard]] glm::ivec3 sum(glm::ivec3 cell) const;
    [[nodiscard]] glm::vec3 shown(glm::ivec3 cell) const;

    // All other cells are dark. A channel holds these in the order of Box::index_of.
    [[nodiscard]] const Box& stored() const { return stored_; }
    [[nodiscard]] const std::int32_t* channel(int colour) const {
        return sums_->data() + colour * (sums_->size() / 3);
    }

    // `sign` is 1 to add the light and -1 to take it away. At most 32 targets.
    static void add(std::span<LampSums* const> targets, const Lamp& lamp, std::span<const FloodRow> rows,
                    int sign);

private:
    // Makes the memory this object's own, with room for `lit`.
    void prepare(const Box& lit);

    Box cells_;
    Box stored_;
    std::shared_ptr<std::vector<std::int32_t>> sums_;
};

// Brings sums that are right for `before` up to date with `after`. New sums are right for an empty world.
// A lamp that reaches several of them is flooded once. They must be of different chunks.
void relight(std::span<LampSums* const> targets, const World& before, const World& after);

}  // namespace cinder
