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

    // From 0 to 1.
    [[nodiscard]] float sky(glm::ivec3 cell) const {
        return static_cast<float>(at(cell) & ~sun_bit) / open_sky_level;
    }
    [[nodiscard]] bool sees_sun(glm::ivec3 cell) const { return (at(cell) & sun_bit) != 0; }

private:
    static constexpr int sun_bit = 0x20;

    [[nodiscard]] int at(glm::ivec3 cell) const {
        const glm::ivec3 local = cell - cells_.min;
        return levels_[(local.y * cells_.size().z + local.z) * cells_.size().x + local.x];
    }

    Box cells_;
    std::vector<std::uint8_t> levels_;
};

// False if no change within `change` can alter the daylight of `cells`.
bool daylight_depends_on(const Box& cells, const Box& change);

}  // namespace cinder
