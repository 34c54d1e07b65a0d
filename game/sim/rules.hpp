// The numbers that the server sets and that everybody plays by.
#pragma once

#include "engine/console/variable.hpp"
#include "game/level/level.hpp"
#include "game/sim/weapons.hpp"

namespace cinder {

enum class Mode : std::uint8_t { play, create };

enum class MatchMode : std::uint8_t { deathmatch, teams, flags };
inline const std::vector<std::string> match_mode_names = {"deathmatch", "teams", "ctf"};
enum class Preset : std::uint8_t { standard, instagib, lights_out, low_gravity };
inline const std::vector<std::string> preset_names = {"standard", "instagib", "lightsout", "lowgravity"};
enum class Destruction : std::uint8_t { none, fragile, all };

struct Rules {
    Mode mode = Mode::play;

    double jump_power = 1;
    double run_speed = 7;  // m/s
    double sprint_factor = 1.43;
    double gravity = 26;    // m/s²
    double fly_speed = 12;  // m/s
    double stamina_factor = 1;

    std::array<ShotRules, shot_types.size()> shots = [] {
        std::array<ShotRules, shot_types.size()> all;
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = shot_types[i].defaults;
        return all;
    }();

    MatchMode match_mode = MatchMode::deathmatch;
    Preset preset = Preset::standard;
    int frag_limit = 0;
    int capture_limit = 3;
    double time_limit_minutes = 0;
    double warmup_seconds = 0;
    double results_seconds = 12;
    double respawn_seconds = 2;
    double protection_seconds = 2;
    double pickup_seconds = 15;
    Destruction destruction = Destruction::all;
    double regrow_seconds = 25;

    [[nodiscard]] const ShotRules& of(ShotKind kind) const { return shots[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] double felt_gravity() const {
        return preset == Preset::low_gravity ? gravity * 0.3 : gravity;
    }
    [[nodiscard]] auto limits() const {
        return std::tuple(frag_limit, capture_limit, time_limit_minutes, warmup_seconds);
    }
    [[nodiscard]] bool has_teams() const { return match_mode != MatchMode::deathmatch; }
};

// The level's own, unless the lights are out.
inline LevelSettings felt_settings(const LevelSettings& settings, const Rules& rules) {
    if (rules.preset != Preset::lights_out || rules.mode != Mode::play) return settings;
    return {.sky = Sky::night, .ambient = Rgb{0x010102}, .fog_distance = settings.fog_distance};
}

Variables rule_variables(Rules& rules);

// From and to the text of level.rules.
std::vector<std::pair<std::string, std::string>> level_rules_in(std::string_view text);
std::string with_level_rule(std::string_view text, const std::string& name,
                            const std::optional<std::string>& value);
// Sets all that it can, and fails with the first that it cannot.
Result<> apply_level_rules(std::string_view text, const Variables& rules);

}  // namespace cinder
