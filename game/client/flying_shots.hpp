// The shots that a client sees. They stop at walls and at players as drawn, but only the server's word
// makes a hit.
#pragma once

#include <functional>

#include "game/sim/shots.hpp"

namespace cinder {

struct FlyingShot {
    Projectile projectile;
    Time launched_at;
    std::optional<double> seen_tick;  // For our own: the moment that was on screen when it was fired.
    glm::dvec3 last_tick_position{0};
    glm::dvec3 shown_position{0};
};

struct WallImpact {
    PlayerId owner = 0;
    ShotKind kind = ShotKind::bolt;
    glm::dvec3 point{0};
    glm::ivec3 normal{0};
    glm::dvec3 direction{0};
};

// The line of one pellet or slug.
struct Beam {
    Launch launch;
    glm::dvec3 end{0};
};

class FlyingShots {
public:
    // Those whom this owner's shots can hit, as drawn at a moment of the server's time.
    using TargetsAt = std::function<std::vector<Obstacle>(PlayerId owner, double tick)>;
    struct Sights {
        std::vector<WallImpact> impacts;
        std::vector<Beam> beams;
    };
    struct Scene {
        const World& world;
        std::vector<Box> movers_mm;
        const Rules& rules;
        TargetsAt targets_at;
        double shown_tick = 0;

        [[nodiscard]] Solids solids() const { return {world, movers_mm}; }
    };

    void launch(const Launch& launch, const Scene& scene, Time at, std::optional<double> seen_tick = {});
    void end(PlayerId owner, std::uint8_t shot);
    void advance(const Scene& scene, Time now);
    // While the match stands still.
    void hold(Duration length);

    [[nodiscard]] std::span<const FlyingShot> all() const { return shots_; }
    [[nodiscard]] std::vector<SmokeCloud> clouds() const;
    Sights take_sights() { return std::exchange(sights_, {}); }

private:
    // False once it is spent.
    bool fly(FlyingShot& shot, const Scene& scene, Time now);

    std::vector<FlyingShot> shots_;
    Sights sights_;
};

}  // namespace cinder
