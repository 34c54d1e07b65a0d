#include "game/sim/shots.hpp"

namespace cinder {
namespace {

constexpr double clear_of_the_wall = 0.03;
constexpr double throw_lift = 3;  // Blocks a second.

constexpr double smoke_fuse_seconds = 0.8;

}  // namespace

// A sunflower's spiral, turned a little for each shot: even, and the same at both ends.
std::vector<glm::dvec3> pellet_offsets(const Launch& launch, const Rules& rules) {
    constexpr int golden_angle = 25'032;
    const ShotRules& shot = rules.of(launch.kind);
    const glm::dvec3 forward = launch.look.direction();
    const glm::dvec3 right = launch.look.right();
    const glm::dvec3 up = glm::cross(right, forward);
    std::vector<glm::dvec3> offsets(shot.pellets);
    for (int i = 0; i < shot.pellets; ++i) {
        const glm::dvec3 round = Look{static_cast<std::uint16_t>((i + launch.shot) * golden_angle)}.right();
        const double aside = shot.spread / 10 * std::sqrt(static_cast<double>(i) / shot.pellets);
        offsets[i] = (forward + (right * round.x + up * round.z) * aside) * shot.range;
    }
    return offsets;
}

bool smoke_hides(std::span<const SmokeCloud> clouds, glm::dvec3 from, glm::dvec3 to) {
    constexpr double arms_length = 2;
    const glm::dvec3 line = to - from;
    return glm::length(line) > arms_length && std::ranges::any_of(clouds, [&](const SmokeCloud& cloud) {
               const double share =
                   std::clamp(glm::dot(cloud.centre - from, line) / glm::dot(line, line), 0.0, 1.0);
               return glm::distance(from + line * share, cloud.centre) < cloud.radius;
           });
}

Projectile::Projectile(const Launch& fired, const Solids& solids, const Rules& rules)
    : launch(fired),
      position(to_blocks(fired.origin_mm)),
      velocity(fired.look.direction() * rules.of(fired.kind).speed),
      life_seconds_(rules.of(fired.kind).life_seconds),
      smoke_radius_(rules.smoke_radius) {
    if (type_of(launch.kind).falls) velocity.y += throw_lift;
    launch.age_ticks = 0;
    while (launch.age_ticks < fired.age_ticks && !advance(solids, rules, {}).is_spent) {
    }
}

Projectile::Step Projectile::advance(const Solids& solids, const Rules& rules,
                                     std::span<const Obstacle> targets) {
    const ShotType& type = type_of(launch.kind);
    ++launch.age_ticks;
    if (type.falls) velocity.y -= rules.gravity * (rules.thrown_gravity_share / ticks_per_second);
    const glm::dvec3 travel = velocity / double{ticks_per_second};
    const auto hit =
        sweep_ray(solids, position, travel, type.defaults.damage > 0 ? targets : std::span<const Obstacle>());
    if (!hit) {
        position += travel;
        return {hit, seconds_left() <= 0};
    }

    const glm::dvec3 normal = hit->normal;
    position = hit->point + normal * clear_of_the_wall;
    const bool breaks_through = !type.falls && solids.world.kind_at(hit->block).fragile;
    if (hit->obstacle || breaks_through || (!type.falls && bounces_++ >= rules.of(launch.kind).bounces))
        return {hit, true};
    velocity = glm::reflect(velocity, normal);
    // What is thrown loses most of its speed into the wall, and some along it.
    if (type.falls) velocity = velocity * 0.6 - normal * (glm::dot(velocity, normal) * 0.25);
    return {hit, seconds_left() <= 0};
}

std::optional<SmokeCloud> Projectile::cloud() const {
    const double seconds_billowing =
        static_cast<double>(launch.age_ticks) / ticks_per_second - smoke_fuse_seconds;
    if (launch.kind != ShotKind::smoke || seconds_billowing <= 0) return std::nullopt;
    return SmokeCloud{position + glm::dvec3(0, 1, 0),
                      smoke_radius_ * std::min({seconds_billowing, seconds_left() / 1.5, 1.0})};
}

}  // namespace cinder
