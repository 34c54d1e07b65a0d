// What a bot can know of others: only what a player in its place could see or hear.
#pragma once

#include "game/sim/simulation.hpp"

namespace cinder {

// How well lit a point is, from 0 to 1, judged from the sky, the nearest few lamps and any flares.
double brightness_at(const Simulation& simulation, glm::dvec3 point);

// In blocks.
struct Perception {
    double sight_in_the_dark = 6;
    double sight_in_full_light = 126;
    double hearing = 60;
};

class Senses {
public:
    // Once a tick, before any bot looks.
    void update(const Simulation& simulation, const Perception& perception = {});

    // The nearest enemy in sight. `watched` need not be in front, and is kept unless another is much nearer.
    [[nodiscard]] std::optional<PlayerId> find_target(const Fight& fight, PlayerId bot,
                                                      std::optional<PlayerId> watched) const;
    // Roughly where the nearest enemy who just fired is.
    [[nodiscard]] std::optional<glm::dvec3> hear_shot(const Fight& fight, PlayerId bot) const;

private:
    std::array<double, most_players> brightness_{};
    std::vector<SmokeCloud> clouds_;
    Perception perception_;
    bool has_looked_ = false;
};

}  // namespace cinder
