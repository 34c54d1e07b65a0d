#include "game/bots/gunner.hpp"

#include "game/sim/arms.hpp"

namespace cinder {
namespace {

constexpr double punching_distance = 1.9;
constexpr double safe_from_own_blast = 4;

// Where to shoot so that the shot and the target arrive together.
glm::dvec3 aim_point(const Mind& mind, const Body& target, glm::dvec3 velocity, ShotKind kind) {
    const ShotRules& shot = mind.fight.rules.of(kind);
    const glm::dvec3 eye = mind.body.eye();
    glm::dvec3 point = in_sight(mind.fight.solids(), eye, target.chest()) ? target.chest() : target.eye();
    if (type_of(kind).is_instant()) return point;
    const glm::dvec3 near_feet = target.feet() + glm::dvec3(0, 0.15, 0);
    if (shot.splash > 0 && target.on_ground && in_sight(mind.fight.solids(), eye, near_feet))
        point = near_feet;
    const double seconds = glm::distance(eye, point) / shot.speed;
    return point + glm::dvec3(velocity.x, 0, velocity.z) * (seconds * mind.talent.lead_share);
}

}  // namespace

Weapon best_weapon(const Mind& mind, double distance) {
    using enum Weapon;
    const std::array order = distance < 8    ? std::array{scatter, blaster, rail, rocket}
                             : distance < 20 ? std::array{rocket, blaster, rail, scatter}
                                             : std::array{rail, blaster, rocket, scatter};
    return *std::ranges::find_if(
        order, [&](Weapon weapon) { return can_wield(mind.body, weapon, mind.fight.rules); });
}

double best_range(Weapon weapon) {
    constexpr std::array by_weapon = {11.0, 4.0, 26.0, 12.0};
    return by_weapon[static_cast<std::size_t>(weapon)];
}

Look turned_toward(const Mind& mind, glm::dvec3 direction) {
    const glm::dvec2 now = mind.body.look.degrees();
    glm::dvec2 turn = Look::toward(direction).degrees() - now;
    turn.x = std::remainder(turn.x, 360);
    const double most = mind.talent.turn_degrees_per_second / ticks_per_second;
    return Look::from_degrees(now + glm::clamp(turn, -most, most));
}

void Gunner::new_target(const Mind& mind) {
    ready_at_ = mind.fight.clock + to_ticks(mind.talent.reaction_seconds * mind.between(0.8, 1.2));
}

void Gunner::engage(const Mind& mind, const Fighter& target, bool has_token, Input& input) {
    const Body& other = target.state.body;
    const double distance = glm::distance(mind.body.eye(), other.chest());
    if (mind.every(12)) {
        const double error = mind.talent.aim_error_degrees / 57;
        aim_error_ = glm::dvec3{mind.between(-error, error), mind.between(-error, error) / 2,
                                mind.between(-error, error)};
        target_velocity_ = to_blocks(other.velocity_mm_s);
        input.weapon = best_weapon(mind, distance);
        guards_ = distance < 3 && !has_token && mind.chance(mind.talent.dodge_chance);
    }
    const bool punches =
        distance < punching_distance && mind.body.weapon != Weapon::scatter && !mind.body.winded;
    const bool lobs =
        mind.body.weapon == Weapon::rocket && other.feet().y < mind.body.feet().y - 2 && distance < 16;
    pool_ = punches ? TokenPool::punch : lobs ? TokenPool::thrown : TokenPool::gun;
    const ShotKind kind = punches ? ShotKind::punch : type_of(mind.body.weapon).first;
    const glm::dvec3 line =
        aim_point(mind, other, target_velocity_, kind) - mind.body.eye() + aim_error_ * distance;
    input.look = turned_toward(mind, line);
    if (guards_) input.buttons |= button_bit(Button::guard);

    const bool is_on_line = glm::dot(input.look.direction(), line) > 0.997 * glm::length(line);
    if (!has_token || !is_on_line || mind.fight.clock < ready_at_ || target.state.is_protected) return;
    const bool is_rocket = kind == ShotKind::rocket;
    if (is_rocket &&
        (distance < safe_from_own_blast ||
         sweep_ray(mind.fight.solids(), mind.body.eye(), input.look.direction() * safe_from_own_blast)))
        return;
    const bool both_barrels = kind == ShotKind::pellets && distance < 3.5;
    input.buttons |= button_bit(punches ? Button::punch : Button::fire);
    if (lobs || both_barrels) input.buttons |= button_bit(Button::second_fire);
}

}  // namespace cinder
