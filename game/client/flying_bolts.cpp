#include "game/client/flying_bolts.hpp"

#include <algorithm>

#include "game/sim/movement.hpp"

namespace cinder {

void FlyingBolts::launch(const BoltLaunch& launch, Time at, std::optional<double> seen_tick) {
    constexpr auto most_bolts = static_cast<std::size_t>(most_players * ticks_per_second * bolt_life_seconds);
    const Box plausible = Box::around(glm::ivec3(0), 2 * farthest_mm);
    if (bolts_.size() >= most_bolts || !plausible.contains(launch.origin_mm) ||
        launch.velocity_mm_s == glm::ivec3(0))
        return;
    const Duration age = tick_length * launch.age_ticks;
    bolts_.push_back({launch, at - age, to_seconds(age), seen_tick});
}

void FlyingBolts::end(const BoltHit& hit) {
    std::erase_if(bolts_, [&](const FlyingBolt& bolt) {
        return bolt.launch.owner == hit.owner && bolt.launch.shot == hit.shot;
    });
}

std::vector<WallImpact> FlyingBolts::advance(const World& world, const TargetsAt& targets_at,
                                             double shown_tick, Time now) {
    std::vector<WallImpact> impacts;
    const std::vector<Obstacle> shown = targets_at(shown_tick);
    for (FlyingBolt& bolt : std::exchange(bolts_, {})) {
        const double age = std::min(to_seconds(now - bolt.launched_at), bolt_life_seconds);
        std::optional<RayHit> met;
        // Our own go tick by tick, against the very poses that the server will use, whatever the frame rate.
        while (!met && bolt.age_seconds < age) {
            const double ticks = std::floor(bolt.age_seconds * ticks_per_second + 1e-6) + 1;
            const double until = bolt.seen_tick ? std::min(age, ticks / ticks_per_second) : age;
            std::vector<Obstacle> targets = bolt.seen_tick ? targets_at(*bolt.seen_tick + ticks) : shown;
            std::erase_if(targets, [&](const Obstacle& target) { return target.id == bolt.launch.owner; });
            met = bolt.launch.sweep(world, std::exchange(bolt.age_seconds, until), until, targets);
        }
        if (!met && age < bolt_life_seconds) bolts_.push_back(bolt);
        if (met && !met->obstacle)
            impacts.push_back({bolt.launch.owner, met->point, met->normal,
                               glm::normalize(to_blocks(bolt.launch.velocity_mm_s))});
    }
    return impacts;
}

}  // namespace cinder
