#include "game/client/flying_shots.hpp"

#include "game/sim/movement.hpp"

namespace cinder {

void FlyingShots::launch(const Launch& launch, const Scene& scene, Time at, std::optional<double> seen_tick) {
    constexpr std::size_t most_shots = 4096;
    if (shots_.size() + sights_.beams.size() >= most_shots ||
        !Box::around(glm::ivec3(0), 2 * farthest_mm).contains(launch.origin_mm) ||
        launch.kind == ShotKind::cover)
        return;
    if (!type_of(launch.kind).is_instant()) {
        const Projectile projectile(launch, scene.solids(), scene.rules);
        return shots_.push_back({projectile, at - tick_length * launch.age_ticks, seen_tick,
                                 projectile.position, projectile.position});
    }
    const glm::dvec3 origin = to_blocks(launch.origin_mm);
    const std::vector<Obstacle> targets =
        scene.targets_at(launch.owner, seen_tick.value_or(scene.shown_tick));
    for (const glm::dvec3 offset : pellet_offsets(launch, scene.rules)) {
        const auto hit = sweep_ray(scene.solids(), origin, offset, targets);
        if (launch.kind != ShotKind::punch)
            sights_.beams.push_back({launch, hit ? hit->point : origin + offset});
        if (hit && !hit->obstacle)
            sights_.impacts.push_back(
                {launch.owner, launch.kind, hit->point, hit->normal, glm::normalize(offset)});
    }
}

void FlyingShots::end(PlayerId owner, std::uint8_t shot) {
    std::erase_if(shots_, [&](const FlyingShot& flying) {
        const Launch& launch = flying.projectile.launch;
        return launch.owner == owner && launch.shot == shot && type_of(launch.kind).defaults.damage > 0;
    });
}

void FlyingShots::advance(const Scene& scene, Time now) {
    std::erase_if(shots_, [&](FlyingShot& shot) { return !fly(shot, scene, now); });
}

bool FlyingShots::fly(FlyingShot& shot, const Scene& scene, Time now) {
    Projectile& projectile = shot.projectile;
    const Launch& launch = projectile.launch;
    const double age_ticks = to_seconds(now - shot.launched_at) * ticks_per_second;
    while (launch.age_ticks < age_ticks) {
        // Our own bolts meet the very poses that the server will use, whatever the frame rate.
        const double moment = shot.seen_tick ? *shot.seen_tick + launch.age_ticks + 1 : scene.shown_tick;
        const glm::dvec3 velocity = projectile.velocity;
        shot.last_tick_position = projectile.position;
        const auto [hit, is_spent] =
            projectile.advance(scene.solids(), scene.rules, scene.targets_at(launch.owner, moment));
        if (hit && !hit->obstacle && !type_of(launch.kind).stock)
            sights_.impacts.push_back(
                {launch.owner, launch.kind, hit->point, hit->normal, glm::normalize(velocity)});
        if (is_spent) return false;
    }
    shot.shown_position =
        glm::mix(projectile.position, shot.last_tick_position, std::min(launch.age_ticks - age_ticks, 1.0));
    return true;
}

void FlyingShots::hold(Duration length) {
    for (FlyingShot& shot : shots_) shot.launched_at += length;
}

std::vector<SmokeCloud> FlyingShots::clouds() const {
    std::vector<SmokeCloud> clouds;
    for (const FlyingShot& shot : shots_) {
        if (const auto cloud = shot.projectile.cloud()) clouds.push_back(*cloud);
    }
    return clouds;
}

}  // namespace cinder
