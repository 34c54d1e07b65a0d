#include "game/sim/rules.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

// Only the numbers that mean something for this kind of shot.
void add_shot_variables(Variables& variables, const ShotType& type, ShotRules& shot) {
    const auto add = [&](bool applies, const char* name, auto& value, auto least, auto most,
                         const char* help) {
        if (applies)
            variables.push_back(
                number_variable(fmt::format("{}.{}", type.name, name), value, least, most, help));
    };
    const ShotRules& usual = type.defaults;
    add(usual.damage > 0, "damage", shot.damage, 0, 1000, "The health that one hit takes.");
    add(true, "rate", shot.per_second, 0.25, 60.0, "How often it can be used in a second.");
    add(usual.speed > 0, "speed", shot.speed, 1.0, 2000.0, "Speed, in blocks a second.");
    add(usual.range > 0, "range", shot.range, 1.0, 2000.0, "Reach, in blocks.");
    add(usual.pellets > 1, "pellets", shot.pellets, 1, 64, "Pellets in a shot.");
    add(usual.pellets > 1, "spread", shot.spread, 0.0, 10.0,
        "How far pellets stray at ten blocks, in blocks.");
    add(usual.splash > 0, "splash", shot.splash, 0.5, 16.0, "The radius of the blast, in blocks.");
    add(usual.crater > 0, "crater", shot.crater, 0.0, 6.0, "The radius of the crater, in blocks.");
    add(usual.push > 0, "push", shot.push, 0.0, 100.0, "The speed that a hit gives, in blocks a second.");
}

}  // namespace

Variables rule_variables(Rules& rules) {
    Variables variables = {
        choice_variable("global.mode", rules.mode, {"play", "create"}, "Whether everyone fights or builds."),
        number_variable("char.jumppow", rules.jump_power, 0, 10, "Scales the speed of take-off in a jump."),
        number_variable("char.speed", rules.run_speed, 1, 100, "Running speed, in blocks a second."),
        number_variable("char.sprint", rules.sprint_factor, 1, 4, "Scales the speed while sprinting."),
        number_variable("char.gravity", rules.gravity, 0, 200, "Gravity, in blocks a second squared."),
        number_variable("char.flyspeed", rules.fly_speed, 1, 100,
                        "Speed in creation mode, in blocks a second."),
        number_variable("char.recovery", rules.stamina_factor, 0, 20, "Scales how fast stamina returns."),
        choice_variable("match.mode", rules.match_mode, match_mode_names,
                        "Everyone for themselves, two teams, or capture the flag."),
        choice_variable("match.preset", rules.preset, preset_names,
                        "A twist: rails that always kill, a dark level, or three tenths of the gravity."),
        number_variable("match.fraglimit", rules.frag_limit, 0, 1000,
                        "The kills that win a deathmatch; 0 for no limit."),
        number_variable("match.capturelimit", rules.capture_limit, 0, 100,
                        "The captures that win; 0 for no limit."),
        number_variable("match.timelimit", rules.time_limit_minutes, 0, 600,
                        "The minutes that a match lasts; 0 for no limit."),
        number_variable("match.warmup", rules.warmup_seconds, 0, 3600,
                        "Seconds before a match counts, unless everyone is ready sooner."),
        number_variable("match.results", rules.results_seconds, 1, 120,
                        "Seconds to see the results and vote for the next level."),
        number_variable("match.respawn", rules.respawn_seconds, 0, 30, "Seconds from death to respawn."),
        number_variable("match.protection", rules.protection_seconds, 0, 30,
                        "Seconds of safety after a respawn; firing ends it."),
        number_variable("match.pickups", rules.pickup_seconds, 1, 600,
                        "Seconds until a pickup returns; armour takes twice as long."),
        choice_variable("match.destruction", rules.destruction, {"none", "fragile", "all"},
                        "What breaks: nothing, only glass and lamps, or whatever a rocket hits."),
        number_variable("match.regrow", rules.regrow_seconds, 0, 3600,
                        "Seconds until broken blocks return and cover goes; 0 for never."),
    };
    for (std::size_t i = 0; i < shot_types.size(); ++i)
        add_shot_variables(variables, shot_types[i], rules.shots[i]);
    return variables;
}

std::vector<std::pair<std::string, std::string>> level_rules_in(std::string_view text) {
    std::vector<std::pair<std::string, std::string>> rules;
    for (std::size_t start = 0; start < text.size() && text != LevelSettings().rules;) {
        const std::string_view rule = text.substr(start, text.find(',', start) - start);
        start += rule.size() + 1;
        const std::string_view name = trim(rule).substr(0, trim(rule).find_first_of(" ="));
        std::string_view value = trim(trim(rule).substr(name.size()));
        if (value.starts_with('=')) value = trim(value.substr(1));
        rules.emplace_back(ascii_lower(name), value);
    }
    return rules;
}

std::string with_level_rule(std::string_view text, const std::string& name,
                            const std::optional<std::string>& value) {
    std::vector<std::string> rules;
    for (const auto& [other, its_value] : level_rules_in(text)) {
        if (other != name) rules.push_back(fmt::format("{} {}", other, its_value));
    }
    if (value) rules.push_back(fmt::format("{} {}", name, *value));
    return rules.empty() ? LevelSettings().rules : fmt::to_string(fmt::join(rules, ", "));
}

Result<> apply_level_rules(std::string_view text, const Variables& rules) {
    Result<> outcome;
    for (const auto& [name, value] : level_rules_in(text)) {
        const Variable* rule = name == "global.mode" ? nullptr : find_variable(rules, name);
        const Result<> set =
            rule ? rule->set(value) : fail("\"{}\" is not a rule that a level can bring", printable(name));
        if (outcome) outcome = set;
    }
    return outcome;
}

}  // namespace cinder
