// What shots do: to players, where their shooter saw them, and to blocks.
#pragma once

#include "game/sim/fight.hpp"

namespace cinder {

class Combat {
public:
    explicit Combat(Fight& fight) : fight_(fight) {}

    void fire(const Launch& launch, double rewind_ticks);
    void fly_projectiles();
    // `kind` is empty for a fall.
    void kill(PlayerId victim, PlayerId killer, std::optional<ShotKind> kind);
    // Everybody's, if no owner is given.
    void drop_projectiles(std::optional<PlayerId> owner = {});

    struct Flight {
        Projectile projectile;
        double rewind_ticks = 0;
    };
    [[nodiscard]] std::span<const Flight> flights() const { return flights_; }

private:
    [[nodiscard]] std::vector<Obstacle> targets_of(const Launch& launch, double rewind_ticks,
                                                   glm::dvec3 centre, double reach) const;
    void fire_instant(const Launch& launch, double rewind_ticks);
    void place_cover(const Launch& launch);
    void explode(const Projectile& projectile, std::optional<int> struck);
    // `share` is of the shot's damage and push.
    void harm(const Launch& launch, PlayerId victim, double share, glm::dvec3 point, glm::dvec3 direction);

    Fight& fight_;
    std::vector<Flight> flights_;
};

}  // namespace cinder
