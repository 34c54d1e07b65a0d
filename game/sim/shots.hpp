// How shots fly. A shot's whole course follows from its launch, so only the launch crosses the wire, and both
// ends run this code.
#pragma once

#include "game/sim/player.hpp"
#include "game/sim/rules.hpp"

namespace cinder {

struct Launch {
    PlayerId owner = 0;
    std::uint8_t shot = 0;  // With the owner, this names it at both ends.
    ShotKind kind = ShotKind::bolt;
    glm::ivec3 origin_mm{0};
    Look look;
    std::uint16_t age_ticks = 0;  // Above 0 when it is told to a joiner.

    static auto fields(auto& self) {
        return std::tie(self.owner, self.shot, self.kind, self.origin_mm, self.look, self.age_ticks);
    }
};

// For a shot that arrives at once: from its origin to the end of each pellet's reach.
std::vector<glm::dvec3> pellet_offsets(const Launch& launch, const Rules& rules);

struct SmokeCloud {
    glm::dvec3 centre{0};
    double radius = 0;
};

bool smoke_hides(std::span<const SmokeCloud> clouds, glm::dvec3 from, glm::dvec3 to);

class Projectile {
public:
    // It has flown for the launch's age already.
    Projectile(const Launch& fired, const Solids& solids, const Rules& rules);

    struct Step {
        std::optional<RayHit> hit;
        bool is_spent = false;  // Otherwise a hit was a bounce.
    };
    // One tick. Flares and smoke pass through `targets`.
    Step advance(const Solids& solids, const Rules& rules, std::span<const Obstacle> targets);
    [[nodiscard]] std::optional<SmokeCloud> cloud() const;
    [[nodiscard]] double seconds_left() const {
        return life_seconds_ - static_cast<double>(launch.age_ticks) / ticks_per_second;
    }

    Launch launch;
    glm::dvec3 position;
    glm::dvec3 velocity;

private:
    double life_seconds_;
    double smoke_radius_;
    int bounces_ = 0;
};

}  // namespace cinder
