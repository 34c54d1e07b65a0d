// A blaster bolt. Its whole flight follows from its launch, so only the launch crosses the wire.
#pragma once

#include "game/sim/player.hpp"

namespace cinder {

constexpr double bolt_life_seconds = 3;

struct BoltLaunch {
    PlayerId owner = 0;
    std::uint8_t shot = 0;  // With the owner, this names the bolt at both ends.
    glm::ivec3 origin_mm{0};
    glm::ivec3 velocity_mm_s{0};
    std::uint16_t age_ticks = 0;  // Above 0 when it is told to a joiner.

    static auto fields(auto& self) {
        return std::tie(self.owner, self.shot, self.origin_mm, self.velocity_mm_s, self.age_ticks);
    }
    [[nodiscard]] glm::dvec3 position(double age_seconds) const {
        return to_blocks(origin_mm) + to_blocks(velocity_mm_s) * age_seconds;
    }

    // What it meets between two ages.
    [[nodiscard]] std::optional<RayHit> sweep(const World& world, double from_seconds, double to_seconds,
                                              std::span<const Obstacle> targets) const {
        const glm::dvec3 from = position(from_seconds);
        return sweep_ray(world, from, position(to_seconds) - from, targets);
    }
};

}  // namespace cinder
