#include "game/bots/goals.hpp"

#include "game/bots/walker.hpp"
#include "game/sim/arms.hpp"

namespace cinder {
namespace {

constexpr double longest_detour = 30;

glm::ivec3 cell_of(const Flag& flag, const Fight& fight) {
    return flag.place == FlagPlace::carried
               ? standing_cell(fight.fighters.at(flag.carrier).state.body, fight.world())
               : cell_at(to_blocks(flag.position_mm));
}

}  // namespace

std::optional<Goal> flag_goal(const Mind& mind) {
    const Fight& fight = mind.fight;
    if (fight.match.flags.empty()) return std::nullopt;
    const Team team = mind.self.state.team;
    const Flag& ours = *std::ranges::find(fight.match.flags, team, &Flag::team);
    const Flag& theirs = *std::ranges::find(fight.match.flags, other_team(team), &Flag::team);
    const auto is_near = [&](const Flag& flag) {
        return glm::distance(floor_middle(cell_of(flag, fight)), mind.body.feet()) < longest_detour;
    };
    const auto rank = std::ranges::count_if(fight.fighters, [&](const auto& entry) {
        return entry.first < mind.id && entry.second.state.team == team;
    });
    const bool defends = rank % 3 == 2;

    if (ours.place == FlagPlace::dropped && (defends || is_near(ours)))
        return Goal{cell_of(ours, fight), true};
    if (theirs.place == FlagPlace::carried && theirs.carrier == mind.id)
        return Goal{cell_at(to_blocks(ours.home_mm)), true};
    if (ours.place == FlagPlace::carried && (defends || is_near(ours) || theirs.place == FlagPlace::carried))
        return Goal{cell_of(ours, fight), true};
    if (!defends) return Goal{cell_of(theirs, fight), theirs.place != FlagPlace::carried};
    if (is_near(ours) && mind.chance(0.5)) return std::nullopt;
    return Goal{cell_of(ours, fight)};
}

std::optional<Goal> pickup_goal(const Mind& mind, std::span<const glm::ivec3> unreachable) {
    const PlayerState& own = mind.self.state;
    const bool is_hurt = own.health <= health_to_retreat;
    std::optional<Goal> best;
    double least = longest_detour;
    for (const auto& [item, is_there] : mind.simulation.pickups()) {
        if (!is_there || with_pickup(own, item.kind, mind.fight.rules) == own ||
            std::ranges::count(unreachable, item.cell) > 0)
            continue;
        const auto weapon = weapon_in(item.kind);
        const bool saves = is_hurt && item.kind == EntityKind::health;
        const double worth =
            saves ? 3
            : item.kind == EntityKind::armour || (weapon && !can_wield(own.body, *weapon, mind.fight.rules))
                ? 1
                : 0.3;
        const double cost = glm::distance(floor_middle(item.cell), own.body.feet()) / worth;
        if (cost < least) std::tie(least, best) = std::pair(cost, Goal{item.cell, saves});
    }
    return best;
}

Goal roaming_goal(const Mind& mind) {
    const Fight& fight = mind.fight;
    const std::size_t pick = mind.random() % (fight.spawns.size() + fight.items.size());
    return {pick < fight.spawns.size() ? fight.spawns[pick].cell
                                       : fight.items[pick - fight.spawns.size()].cell};
}

}  // namespace cinder
