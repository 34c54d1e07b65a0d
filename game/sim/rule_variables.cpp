// The name, range and meaning of every rule.
#include <fmt/format.h>

#include "game/sim/rules.hpp"

namespace cinder {
namespace {

constexpr const char* speed_unit = "blocks a second";

Variables movement_variables(Rules& rules) {
    StaminaRules& stamina = rules.stamina;
    const Range drain{0, 200, "percent a second"};
    return {
        number_variable("char.jumppow", rules.jump_power, {0, 10},
                        "Scales the speed of take-off; 2 jumps four times as high."),
        number_variable("char.speed", rules.run_speed, {1, 100, speed_unit}, "Running speed."),
        number_variable("char.sprint", rules.sprint_factor, {1, 4}, "Scales the speed while sprinting."),
        number_variable("char.creep", rules.creep_factor, {0.1, 2},
                        "Scales the speed while crouching or guarding."),
        number_variable("char.gravity", rules.gravity, {0, 200, "blocks a second squared"},
                        "How hard everything falls."),
        number_variable("char.flyspeed", rules.fly_speed, {1, 100, speed_unit}, "Speed in creation mode."),
        number_variable("char.climbspeed", rules.climb_speed, {1, 50, speed_unit}, "Speed on a ladder."),
        number_variable("char.slide", rules.ground_response_seconds, {0.01, 5, "seconds"},
                        "The time to start or stop on the ground; 1 is like ice."),
        number_variable("char.airslide", rules.air_response_seconds, {0.01, 20, "seconds"},
                        "The time to change course in the air."),
        number_variable("char.ledgetime", rules.ledge_grace_seconds, {0, 2, "seconds"},
                        "How long after running off a ledge a jump still counts."),
        number_variable("char.step", rules.step_height, {0, 4, "blocks"},
                        "The height that is walked up without a jump."),
        number_variable("char.recovery", rules.stamina_factor, {0, 20}, "Scales how fast stamina returns."),
        number_variable("stamina.sprint", stamina.sprint, drain, "What sprinting spends."),
        number_variable("stamina.guard", stamina.guard, drain, "What a raised guard spends."),
        number_variable("stamina.punch", stamina.punch, {0, 100, "percent"}, "What a punch spends."),
        number_variable("stamina.inair", stamina.back_in_air, drain, "What returns in the air."),
        number_variable("stamina.running", stamina.back_running, drain, "What returns while running."),
        number_variable("stamina.standing", stamina.back_standing, drain, "What returns while standing."),
        number_variable("stamina.crouched", stamina.back_crouched, drain, "What returns while crouched."),
    };
}

Variables combat_variables(Rules& rules) {
    return {
        number_variable("char.health", rules.starting_health, {1, 100},
                        "The health that a life starts with."),
        number_variable("char.armour", rules.starting_armour, {0, 100},
                        "The armour that a life starts with."),
        number_variable("fight.healthpack", rules.health_in_pickup, {0, 100}, "The health in a pickup."),
        number_variable("fight.armourpack", rules.armour_in_pickup, {0, 100}, "The armour in a pickup."),
        number_variable("fight.armourshare", rules.armour_share, {0, 1},
                        "The share of each hit that armour takes."),
        number_variable("fight.guardshare", rules.guard_share, {0, 1},
                        "The share of a shot from the front that a guard stops."),
        number_variable("fight.selfdamage", rules.own_blast_share, {0, 2},
                        "Scales the harm from your own blast."),
        number_variable("fight.switchtime", rules.switching_seconds, {0, 4, "seconds"},
                        "The time to draw another weapon."),
        number_variable("fight.throwgravity", rules.thrown_gravity_share, {0, 4},
                        "Scales gravity for grenades, flares and smoke."),
        number_variable("smoke.radius", rules.smoke_radius, {1, 16, "blocks"}, "The size of the cloud."),
        number_variable("rail.zoom", rules.rail_zoom, {1, 12}, "How much the sight enlarges."),
    };
}

Variables light_variables(LightRules& light) {
    const Range radius{2, 24, "blocks"};
    return {
        number_variable("light.bolt", light.bolt, radius, "How far a bolt or a rocket shines."),
        number_variable("light.muzzle", light.muzzle, radius, "How far the flash of a gun shines."),
        number_variable("light.impact", light.impact, radius, "How far a burst of sparks shines."),
        number_variable("light.blast", light.blast, radius, "How far an explosion shines."),
        number_variable("light.flare", light.flare, radius, "How far a flare shines."),
        number_variable("light.flag", light.flag, radius, "How far a flag shines."),
        number_variable("light.strength", light.strength, {0, 2.5}, "Scales all light that moves."),
        number_variable("light.outline", light.outline_from, {0, 1},
                        "The brightness in which an enemy gets an outline and a name."),
    };
}

Variables match_variables(Rules& rules) {
    return {
        choice_variable("global.mode", rules.mode, {"play", "create"}, "Whether everyone fights or builds."),
        number_variable("sim.timescale", rules.time_scale, {0.1, 4}, "Scales the speed of the whole game."),
        choice_variable("match.mode", rules.match_mode, match_mode_names,
                        "Everyone for themselves, two teams, or capture the flag."),
        switch_variable("match.railonly", rules.rail_only,
                        "Whether everyone has just a rail, which never runs out, and there are no pickups."),
        switch_variable("match.lightsout", rules.lights_out,
                        "Whether it is night, with three lamps in four broken."),
        number_variable("match.fraglimit", rules.frag_limit, {0, 1000, "kills"},
                        "What wins a deathmatch; 0 for no limit."),
        number_variable("match.capturelimit", rules.capture_limit, {0, 100, "captures"},
                        "What wins capture the flag; 0 for no limit."),
        number_variable("match.timelimit", rules.time_limit_minutes, {0, 600, "minutes"},
                        "How long a match lasts; 0 for no limit."),
        number_variable("match.warmup", rules.warmup_seconds, {0, 3600, "seconds"},
                        "The time before a match counts, unless everyone is ready sooner."),
        number_variable("match.overtime", rules.overtime_seconds, {1, 3600, "seconds"},
                        "The time after which a tie is a draw."),
        number_variable("match.results", rules.results_seconds, {1, 120, "seconds"},
                        "The time to see the results and vote for the next level."),
        number_variable("match.respawn", rules.respawn_seconds, {0, 30, "seconds"},
                        "The time from death to respawn."),
        number_variable("match.protection", rules.protection_seconds, {0, 30, "seconds"},
                        "Safety after a respawn; firing ends it."),
        number_variable("match.pickups", rules.pickup_seconds, {1, 600, "seconds"},
                        "The time until a pickup returns; armour takes twice as long."),
        number_variable("match.flagreturn", rules.flag_return_seconds, {0, 600, "seconds"},
                        "The time until a dropped flag goes home."),
        choice_variable("match.destruction", rules.destruction, {"none", "fragile", "all"},
                        "What breaks: nothing, only glass and lamps, or whatever a rocket hits."),
        number_variable("match.regrow", rules.regrow_seconds, {0, 3600, "seconds"},
                        "The time until broken blocks return and cover goes; 0 for never."),
    };
}

// Only the numbers that mean something for this kind of shot.
void add_shot_variables(Variables& variables, const ShotType& type, ShotRules& shot) {
    const auto add = [&](bool applies, const char* name, auto& value, const Range& range, const char* help) {
        if (applies)
            variables.push_back(number_variable(fmt::format("{}.{}", type.name, name), value, range, help));
    };
    const ShotRules& usual = type.defaults;
    add(usual.damage > 0, "damage", shot.damage, {0, 1000}, "The health that one hit takes.");
    add(true, "rate", shot.per_second, {0.25, 60, "a second"}, "How often it can be used.");
    add(usual.speed > 0, "speed", shot.speed, {1, 2000, speed_unit}, "How fast it flies.");
    add(usual.speed > 0, "life", shot.life_seconds, {0.1, 60, "seconds"}, "How long it lasts.");
    add(usual.speed > 0 && !type.falls, "bounces", shot.bounces, {0, 100}, "The walls that it banks off.");
    add(usual.range > 0, "range", shot.range, {1, 2000, "blocks"}, "How far it reaches.");
    add(usual.pellets > 1, "pellets", shot.pellets, {1, 64}, "The pellets in a shot.");
    add(usual.pellets > 1, "spread", shot.spread, {0, 10, "blocks"}, "How far pellets stray at ten blocks.");
    add(usual.splash > 0, "splash", shot.splash, {0.5, 16, "blocks"}, "The radius of the blast.");
    add(usual.crater > 0, "crater", shot.crater, {0, 6, "blocks"}, "The radius of the crater.");
    add(usual.damage > 0, "push", shot.push, {0, 100, speed_unit}, "The speed that a hit gives.");
}

Variables stock_variables(std::string_view name, StockRules& stock) {
    return {
        number_variable(fmt::format("{}.start", name), stock.start, {0, 99}, "How many a life starts with."),
        number_variable(fmt::format("{}.carry", name), stock.most, {0, 99}, "How many can be carried."),
        number_variable(fmt::format("{}.pickup", name), stock.in_pickup, {0, 99}, "How many a pickup gives."),
    };
}

}  // namespace

Variables rule_variables(Rules& rules) {
    Variables variables;
    const auto add = [&](Variables group) { std::ranges::move(group, std::back_inserter(variables)); };
    add(match_variables(rules));
    add(movement_variables(rules));
    add(combat_variables(rules));
    add(light_variables(rules.light));
    for (std::size_t i = 0; i < shot_types.size(); ++i)
        add_shot_variables(variables, shot_types[i], rules.shots[i]);
    for (std::size_t i = 0; i < stock_count; ++i) add(stock_variables(stock_names[i], rules.stocks[i]));
    return in_scope(Scope::rule, std::move(variables));
}

Variables rule_and_level_variables(Rules& rules, LevelSettings& settings) {
    Variables variables = rule_variables(rules);
    std::ranges::move(level_variables(settings), std::back_inserter(variables));
    return variables;
}

}  // namespace cinder
