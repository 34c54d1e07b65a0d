// What the simulation reports. It never draws or plays anything itself.
#pragma once

#include <variant>

#include "game/sim/bolt.hpp"

namespace cinder {

struct BoltHit {
    PlayerId owner = 0;
    std::uint8_t shot = 0;
    PlayerId victim = 0;
    glm::ivec3 point_mm{0};
    glm::ivec3 normal{0};
    std::uint8_t damage = 0;  // 0 if the victim was protected.

    static auto fields(auto& self) {
        return std::tie(self.owner, self.shot, self.victim, self.point_mm, self.normal, self.damage);
    }
};

struct Death {
    PlayerId victim = 0;
    PlayerId killer = 0;  // The victim, after a fall.
    glm::ivec3 feet_mm{0};

    static auto fields(auto& self) { return std::tie(self.victim, self.killer, self.feet_mm); }
};

using SimEvent = std::variant<BoltLaunch, BoltHit, Death>;

}  // namespace cinder
