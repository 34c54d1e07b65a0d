#include "game/client/flying_bolts.hpp"

#include <algorithm>

#include "game/sim/movement.hpp"

namespace cinder {

void FlyingBolts::launch(const BoltLaunch& launch, Time now) {
    constexpr auto most_bolts = static_cast<std::size_t>(most_players * ticks_per_second * bolt_life_seconds);
    const Box plausible = Box::around(glm::ivec3(0), 2 * farthest_mm);
    if (bolts_.size() >= most_bolts || !plausible.contains(launch.origin_mm) ||
        launch.velocity_mm_s == glm::ivec3(0))
        return;
    const Duration age = tick_length * launch.age_ticks;
    bolts_.push_back({launch, now - age, to_seconds(age)});
}

void FlyingBolts::end(const BoltHit& hit) {
    std::erase_if(bolts_, [&](const FlyingBolt& bolt) {
        return bolt.launch.owner == hit.owner && bolt.launch.shot == hit.shot;
    });
}

std::vector<WallImpact> FlyingBolts::advance(const World& world, std::span<const Obstacle> players,
                                             Time now) {
    std::vector<WallImpact> impacts;
    std::vector<Obstacle> targets;
    for (FlyingBolt& bolt : std::exchange(bolts_, {})) {
        targets.assign(players.begin(), players.end());
        std::erase_if(targets, [&](const Obstacle& target) { return target.id == bolt.launch.owner; });
        const double age = std::min(to_seconds(now - bolt.launched_at), bolt_life_seconds);
        const auto met = bolt.launch.sweep(world, std::exchange(bolt.age_seconds, age), age, targets);
        if (!met && age < bolt_life_seconds) bolts_.push_back(bolt);
        if (met && !met->obstacle)
            impacts.push_back({bolt.launch.owner, met->point, met->normal,
                               glm::normalize(to_blocks(bolt.launch.velocity_mm_s))});
    }
    return impacts;
}

}  // namespace cinder
