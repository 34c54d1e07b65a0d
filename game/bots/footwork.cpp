#include "game/bots/footwork.hpp"

namespace cinder {
namespace {

constexpr double spot_distance = 3.5;

glm::dvec3 level_unit(glm::dvec3 offset) {
    return glm::normalize(glm::dvec3(offset.x, 0, offset.z + 1e-9));
}

glm::dvec3 ground_under(const Mind& mind) {
    return {mind.body.feet().x, standing_cell(mind.body, mind.fight.world()).y, mind.body.feet().z};
}

}  // namespace

void Footwork::choose_spot(const Mind& mind, const Body& target, double wanted_range) {
    const glm::dvec3 from = ground_under(mind);
    if (mind.chance(0.3)) side_ = -side_;
    const glm::dvec3 round = glm::cross(level_unit(target.feet() - from), glm::dvec3(0, side_, 0));
    candidates_.clear();
    double best = -1e9;
    const double first_yaw = mind.between(0, 45);
    for (int step = 0; step < 8; ++step) {
        const glm::dvec3 heading = Look::from_degrees({first_yaw + 45 * step, 0}).level_forward();
        const glm::dvec3 spot = from + heading * spot_distance;
        if (!is_clear_run(mind.fight.world(), mind.fight.machines, from, spot)) continue;
        const bool keeps_sight = in_sight(mind.fight.solids(), spot + glm::dvec3(0, 1.6, 0), target.eye());
        const double merit = 5 * glm::dot(heading, round) -
                             0.6 * std::abs(glm::distance(spot, target.feet()) - wanted_range) +
                             (keeps_sight ? 6 : 0);
        candidates_.insert(merit > best ? candidates_.begin() : candidates_.end(), spot);
        best = std::max(best, merit);
    }
    rethink_at_ = mind.fight.clock + to_ticks(mind.between(0.3, 0.5));
}

std::optional<Stride> Footwork::circle(const Mind& mind, const Body& target, double wanted_range) {
    const auto way = [&] { return (candidates_.front() - mind.body.feet()) * glm::dvec3(1, 0, 1); };
    if (mind.fight.clock >= rethink_at_ || (!candidates_.empty() && glm::length(way()) < 0.6))
        choose_spot(mind, target, wanted_range);
    if (candidates_.empty()) return std::nullopt;
    return Stride{level_unit(way())};
}

std::optional<Stride> Footwork::dodge(const Mind& mind) {
    if (mind.fight.clock < escape_until_) return Stride{escape_, false, true};
    if (!mind.every(6)) return std::nullopt;
    for (const auto& [rocket, rewind] : mind.simulation.flights()) {
        if (type_of(rocket.launch.kind).defaults.splash == 0 || rocket.launch.owner == mind.id) continue;
        const glm::dvec3 offset = mind.body.chest() - rocket.position;
        const double seconds =
            glm::dot(offset, rocket.velocity) / (glm::dot(rocket.velocity, rocket.velocity) + 1e-9);
        const glm::dvec3 miss = offset - rocket.velocity * seconds;
        const bool is_noticed = rocket.launch.age_ticks >= to_ticks(mind.talent.reaction_seconds / 2) &&
                                glm::dot(offset, mind.body.look.direction()) < 0;
        if (seconds < 0 || seconds > 0.9 || glm::length(miss) > 3 || !is_noticed) continue;
        if (!in_sight(mind.fight.solids(), mind.body.eye(), rocket.position) ||
            !mind.chance(mind.talent.dodge_chance))
            continue;

        const glm::dvec3 across = level_unit(glm::cross(rocket.velocity, glm::dvec3(0, 1, 0)));
        const double away = glm::dot(across, miss) < 0 ? -1 : 1;
        for (const double side : {away, -away}) {
            if (!is_clear_run(mind.fight.world(), mind.fight.machines, ground_under(mind),
                              ground_under(mind) + across * (side * 5)))
                continue;
            escape_ = across * side;
            escape_until_ = mind.fight.clock + to_ticks(0.4);
            return Stride{escape_, false, true};
        }
    }
    return std::nullopt;
}

}  // namespace cinder
