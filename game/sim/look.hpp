// Where a player looks, in the whole numbers that cross the wire. Yaw 0 faces -Z and a quarter turn
// faces +X; pitch is positive upward.
#pragma once

#include <cstdint>
#include <tuple>

#include <glm/glm.hpp>

#include "engine/core/result.hpp"

namespace cinder {

struct Look {
    std::uint16_t yaw = 0;   // 65,536 to a turn.
    std::int16_t pitch = 0;  // The same unit, within a quarter turn.

    bool operator==(const Look&) const = default;
    static auto fields(auto& self) { return std::tie(self.yaw, self.pitch); }

    static Look from_degrees(glm::dvec2 yaw_pitch);
    // Good to a hundredth of a degree, and like the rest the same on every machine.
    static Look toward(glm::dvec3 direction);
    [[nodiscard]] glm::dvec2 degrees() const;

    // These use no library trigonometry, so that every machine gets the same bits.
    [[nodiscard]] glm::dvec3 direction() const;
    [[nodiscard]] glm::dvec3 level_forward() const;
    [[nodiscard]] glm::dvec3 right() const;
};

Result<> check_pitch(double degrees);

}  // namespace cinder
