#include "game/bots/bot.hpp"

#include "game/level/spawns.hpp"

namespace cinder {
namespace {

constexpr Tick ticks_between_looks = 6;
constexpr double suspicion_seconds = 4;
constexpr std::size_t most_unreachable = 8;
constexpr double seconds_to_give_up = 4;

// The keys that come nearest to moving that way while looking this way.
Buttons keys_for(glm::dvec3 heading, Look look) {
    constexpr double diagonal_from = 0.38;
    const auto key = [&](glm::dvec3 direction, Button button) {
        return glm::dot(heading, direction) > diagonal_from ? button_bit(button) : Buttons{0};
    };
    return key(look.level_forward(), Button::forward) | key(-look.level_forward(), Button::back) |
           key(look.right(), Button::right) | key(-look.right(), Button::left);
}

}  // namespace

Input Bot::think(const Mind& mind, const Senses& senses, Pathfinder& pathfinder) {
    const PlayerState& own = mind.self.state;
    if (std::exchange(life_, own.forced_moves) != own.forced_moves) {
        pathfinder.forget(mind.id);
        walker_.stop();
        target_.reset();
        suspicion_.reset();
        goal_ = {};
        times_trapped_ = 0;
        replan_at_ = anchored_at_ = mind.fight.clock;
    }
    Input input{0,
                mind.body.look,
                own.forced_moves,
                own.forced_turns,
                std::uint64_t{mind.fight.tick} * 16,
                wanted_weapon_};
    if (!own.is_alive() || own.flying || own.frozen) return input;

    perceive(mind, senses);
    plan(mind, pathfinder);
    const Stride stride = choose_stride(mind);
    if (stride.waits) anchored_at_ = mind.fight.clock;
    if (target_) {
        gunner_.engage(mind, mind.fight.fighters.at(*target_), has_token, input);
    } else if (suspicion_ && mind.fight.is_recent(suspicion_at_, 1)) {
        input.look = turned_toward(mind, *suspicion_ + glm::dvec3(0, 1, 0) - mind.body.eye());
    } else if (stride.heading != glm::dvec3(0)) {
        input.look = turned_toward(mind, stride.heading);
    }
    wanted_weapon_ = input.weapon;
    input.buttons |= keys_for(stride.heading, input.look);
    if (stride.jumps) input.buttons |= button_bit(Button::jump);
    if (stride.may_sprint && mind.body.stamina > full_stamina / 2)
        input.buttons |= button_bit(Button::sprint);
    if (is_stuck(mind)) input.buttons |= button_bit(Button::give_up);
    use_gear(mind, input);
    return input;
}

void Bot::perceive(const Mind& mind, const Senses& senses) {
    const Fight& fight = mind.fight;
    if (target_ && !(fight.fighters.contains(*target_) && fight.fighters.at(*target_).state.is_present())) {
        target_.reset();
        suspicion_.reset();
    }
    if (!fight.is_recent(suspicion_at_, suspicion_seconds)) suspicion_.reset();
    if (!mind.every(ticks_between_looks)) return;

    const auto seen = senses.find_target(fight, mind.id, target_);
    if (seen && seen != target_) {
        gunner_.new_target(mind);
        has_token = false;
    }
    target_ = seen;
    const auto noticed = seen ? fight.fighters.at(*seen).state.body.feet() : senses.hear_shot(fight, mind.id);
    if (noticed) std::tie(suspicion_, suspicion_at_) = std::pair(noticed, fight.clock);
}

Goal Bot::choose_goal(const Mind& mind) {
    const std::vector<glm::ivec3> unreachable(unreachable_.begin(), unreachable_.end());
    const auto for_flag = flag_goal(mind);
    const auto for_pickup = pickup_goal(mind, unreachable);
    const bool is_on_the_way =
        for_pickup && glm::distance(floor_middle(for_pickup->cell), mind.body.feet()) < 8;
    if (for_flag && (!is_on_the_way || mind.fight.is_recent(mind.self.hurt_at, 3))) return *for_flag;
    if (for_pickup && (for_pickup->is_urgent || is_on_the_way || !suspicion_)) return *for_pickup;
    if (suspicion_ && mind.self.state.health > health_to_retreat) {
        const glm::ivec3 cell = standing_cell({.position_mm = to_mm(*suspicion_)}, mind.fight.world());
        if (std::ranges::count(unreachable, cell) == 0) return {cell};
    }
    // Hurt, and with no health in reach, it runs for wherever is not toward the enemy.
    Goal away = roaming_goal(mind);
    away.is_urgent = suspicion_ && mind.self.state.health <= health_to_retreat &&
                     glm::dot(floor_middle(away.cell) - mind.body.feet(), *suspicion_ - mind.body.feet()) < 0;
    return walker_.ahead().empty() || away.is_urgent != goal_.is_urgent ? away : goal_;
}

void Bot::plan(const Mind& mind, Pathfinder& pathfinder) {
    const Tick clock = mind.fight.clock;
    const bool is_idle = walker_.ahead().empty();
    if (pathfinder.is_waiting(mind.id) || walker_.is_under_way(mind.body) ||
        (clock < replan_at_ && !(is_idle && mind.every(15))))
        return;
    replan_at_ = clock + to_ticks(mind.between(0.6, 1.2));
    const Goal goal = choose_goal(mind);
    // A long way to a goal that has moved a little is still the right way.
    const double leeway = static_cast<double>(walker_.ahead().size()) / 8;
    const bool is_new = is_idle || glm::length(glm::dvec3(goal.cell - goal_.cell)) > leeway;
    goal_.is_urgent = goal.is_urgent;
    if (is_new) pathfinder.ask(mind.id, (goal_ = goal).cell);
}

void Bot::take_route(Route route, const Body& body) {
    times_trapped_ = route.is_trapped ? times_trapped_ + 1 : 0;
    if (!route.arrives) unreachable_.push_back(goal_.cell);
    if (unreachable_.size() > most_unreachable) unreachable_.pop_front();
    if (!walker_.is_under_way(body)) walker_.follow(std::move(route.moves), body);
}

Stride Bot::choose_stride(const Mind& mind) {
    const World& world = mind.fight.world();
    if (walker_.is_under_way(mind.body)) return walker_.step(mind.body, mind.fight);
    if (const auto dodging = footwork_.dodge(mind)) return *dodging;
    const Body* target = target_ ? &mind.fight.fighters.at(*target_).state.body : nullptr;
    const double range = best_range(mind.body.weapon);
    if (target && !goal_.is_urgent && glm::distance(target->feet(), mind.body.feet()) < 2.5 * range) {
        if (const auto circling = footwork_.circle(mind, *target, range)) {
            walker_.stop();
            replan_at_ = std::max(replan_at_, mind.fight.clock + 1);
            return *circling;
        }
    } else {
        footwork_.rest();
    }
    const Stride stride = walker_.step(mind.body, mind.fight);
    if (!walker_.ahead().empty()) return stride;

    // With no route yet it paces about, which also frees it from a corner.
    if (mind.every(20)) wander_ = Look::from_degrees({mind.between(0, 360), 0}).level_forward();
    const glm::ivec3 ahead = cell_at(mind.body.feet() + wander_);
    const bool is_safe = can_stand_in(world, ahead) || can_stand_in(world, ahead + along(1)) ||
                         can_stand_in(world, ahead - along(1));
    return {is_safe ? wander_ : glm::dvec3(0)};
}

void Bot::use_gear(const Mind& mind, Input& input) const {
    if (!suspicion_ || !mind.every(30)) return;
    const double distance = glm::distance(*suspicion_, mind.body.feet());
    const bool faces_it =
        glm::dot(mind.body.look.direction(), *suspicion_ - mind.body.feet()) > 0.8 * distance;
    if (!faces_it || distance < 6 || !mind.chance(0.3)) return;
    if (target_ && mind.self.state.health <= health_to_retreat)
        input.buttons |= button_bit(distance > 20 ? Button::cover : Button::smoke);
    if (!target_ && distance < 25 && brightness_at(mind.simulation, *suspicion_ + glm::dvec3(0, 1, 0)) < 0.12)
        input.buttons |= button_bit(Button::flare);
}

// In a pit, it does what a player would: gives up and respawns.
bool Bot::is_stuck(const Mind& mind) {
    if (glm::distance(anchor_, mind.body.feet()) > 2)
        std::tie(anchor_, anchored_at_) = std::pair(mind.body.feet(), mind.fight.clock);
    const bool is_at_post =
        !mind.fight.match.flags.empty() && glm::distance(floor_middle(goal_.cell), mind.body.feet()) < 4;
    return !is_at_post && (times_trapped_ >= 12 || !mind.fight.is_recent(anchored_at_, seconds_to_give_up));
}

}  // namespace cinder
