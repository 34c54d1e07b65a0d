// The bolts that a client sees. They stop at walls and at players as drawn, but only the server's word
// makes a hit.
#pragma once

#include <functional>

#include "game/sim/events.hpp"

namespace cinder {

struct FlyingBolt {
    BoltLaunch launch;
    Time launched_at;
    double age_seconds = 0;
    std::optional<double> seen_tick;  // For our own: the moment that was on screen when it was fired.
};

struct WallImpact {
    PlayerId owner = 0;
    glm::dvec3 point{0};
    glm::ivec3 normal{0};
    glm::dvec3 direction{0};
};

class FlyingBolts {
public:
    // The players as drawn at a moment of the server's time.
    using TargetsAt = std::function<std::vector<Obstacle>(double tick)>;

    void launch(const BoltLaunch& launch, Time at, std::optional<double> seen_tick = {});
    void end(const BoltHit& hit);
    std::vector<WallImpact> advance(const World& world, const TargetsAt& targets_at, double shown_tick,
                                    Time now);

    [[nodiscard]] std::span<const FlyingBolt> all() const { return bolts_; }

private:
    std::vector<FlyingBolt> bolts_;
};

}  // namespace cinder
