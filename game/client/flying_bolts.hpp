// The bolts that a client sees. They stop at walls and at players as drawn, but only the server's word
// makes a hit.
#pragma once

#include "game/sim/events.hpp"

namespace cinder {

struct FlyingBolt {
    BoltLaunch launch;
    Time launched_at;
    double age_seconds = 0;
};

struct WallImpact {
    PlayerId owner = 0;
    glm::dvec3 point{0};
    glm::ivec3 normal{0};
    glm::dvec3 direction{0};
};

class FlyingBolts {
public:
    void launch(const BoltLaunch& launch, Time now);
    void end(const BoltHit& hit);
    std::vector<WallImpact> advance(const World& world, std::span<const Obstacle> players, Time now);

    [[nodiscard]] std::span<const FlyingBolt> all() const { return bolts_; }

private:
    std::vector<FlyingBolt> bolts_;
};

}  // namespace cinder
