// The light of all lamps in a box of cells, added up as integers so that order never matters and
// taking a lamp away is exact.
#pragma once

#include <algorithm>

#include "engine/light/flood.hpp"

namespace cinder {

// A sum of 1. The 125,000 strongest lamps that can reach one cell stay below 2^32.
constexpr float lamp_sum_unit = 4096;

// The product of two fractions of 65,536. It is one instruction for a whole vector of them.
inline std::uint16_t times(std::uint16_t a, std::uint16_t b) {
    return static_cast<std::uint16_t>((std::uint32_t{a} * b) >> 16);
}

// 1 - exp(-sum) in 65,536ths, good to 0.002: two lights a and b show as a + b - a * b, and nothing clips.
// It starts from a sixteenth of the light, and adds that to itself four times.
inline std::uint16_t shown_of(std::uint16_t sum) {
    const std::uint16_t sixteenth = std::min<std::uint16_t>(sum, 0x8000);
    const auto doubled = [](std::uint16_t light) {
        return static_cast<std::uint16_t>(2 * light - times(light, light));
    };
    return doubled(
        doubled(doubled(doubled(static_cast<std::uint16_t>(sixteenth - times(sixteenth, sixteenth) / 2)))));
}

// Sums are kept in halves of 16 bits, and the high halves only where some sum needs them.
// Copies share their memory until one changes.
class LampSums {
public:
    explicit LampSums(const Box& cells = {}) : cells_(cells) {}

    [[nodiscard]] const Box& cells() const { return cells_; }
    [[nodiscard]] bool is_dark() const { return !sums_; }
    [[nodiscard]] bool shares_memory_with(const LampSums& other) const { return sums_ == other.sums_; }
    [[nodiscard]] std::size_t memory_bytes() const {
        return sums_ ? sums_->size() * sizeof(std::uint16_t) : 0;
    }

    // Zero outside the box.
    [[nodiscard]] glm::ivec3 sum(glm::ivec3 cell) const;
    [[nodiscard]] glm::vec3 shown(glm::ivec3 cell) const;

    // All other cells are dark. A plane holds these in the order of Box::index_of.
    [[nodiscard]] const Box& stored() const { return stored_; }
    [[nodiscard]] bool has_high_halves() const { return sums_->size() > 3 * plane_size(); }
    [[nodiscard]] const std::uint16_t* low_halves(int colour) const {
        return &(*sums_)[colour * plane_size()];
    }
    [[nodiscard]] const std::uint16_t* high_halves(int colour) const { return low_halves(3 + colour); }

    // `sign` is 1 to add the light and -1 to take it away.
    static void add(std::span<LampSums* const> targets, const Lamp& lamp, const Flooded& flooded, int sign);

private:
    // Makes the memory this object's own, with room for `added` more in the cells of `lit`.
    void prepare(const Box& lit, int added);
    [[nodiscard]] std::size_t plane_size() const;

    Box cells_;
    Box stored_;
    std::shared_ptr<std::vector<std::uint16_t>> sums_;
    int ceiling_ = 0;  // No low half has ever been above this.
};

// Brings sums that are right for `before` up to date with `after`. New sums are right for an empty world.
// A lamp that reaches several of them is flooded once. They must be of different chunks.
void relight(std::span<LampSums* const> targets, const World& before, const World& after);

}  // namespace cinder
