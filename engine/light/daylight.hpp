// Sky light and sun visibility for a box of cells.
#pragma once

#include "engine/voxel/world.hpp"

namespace cinder {

// Under cover, sky light loses one level a step, so it comes in for 15 steps.
constexpr int open_sky_level = 16;

// Toward the sun, x gains 5 and z gains 3 for every 8 of height.
inline glm::ivec3 sun_drift(int y) {
    return {(y * 5) >> 3, 0, (y * 3) >> 3};
}

inline glm::vec3 toward_sun() {
    return glm::normalize(glm::vec3(sun_drift(8) + along(1, 8)));
}

class Daylight {
public:
    Daylight() = default;
    // Up to 34 cells a side, which with the sky's reach on both sides fills a 64-bit row.
    Daylight(const World& world, const Box& cells);

    bool operator==(const Daylight&) const = default;

    // A cell's byte is its sky level and these flags.
    static constexpr int sun_bit = 0x20;
    static constexpr int opaque_bit = 0x40;
    static float sky_of(int byte) { return static_cast<float>(byte & (sun_bit - 1)) / open_sky_level; }

    // From 0 to 1.
    [[nodiscard]] float sky(glm::ivec3 cell) const { return sky_of(bytes_[cells_.index_of(cell)]); }
    [[nodiscard]] bool sees_sun(glm::ivec3 cell) const {
        return (bytes_[cells_.index_of(cell)] & sun_bit) != 0;
    }
    [[nodiscard]] const Box& cells() const { return cells_; }
    // In the order of Box::index_of.
    [[nodiscard]] std::span<const std::uint8_t> bytes() const { return bytes_; }

private:
    Box cells_;
    std::vector<std::uint8_t> bytes_;
};

// False if no change within `change` can alter the daylight of `cells`.
bool daylight_depends_on(const Box& cells, const Box& change);

}  // namespace cinder
