// The numbers that the server sets and that everybody plays by.
#pragma once

#include "engine/console/variable.hpp"
#include "game/level/level.hpp"
#include "game/sim/player.hpp"
#include "game/sim/weapons.hpp"

namespace cinder {

enum class Mode : std::uint8_t { play, create };

enum class MatchMode : std::uint8_t { deathmatch, teams, flags };
inline const std::vector<std::string> match_mode_names = {"deathmatch", "teams", "ctf"};
enum class Destruction : std::uint8_t { none, fragile, all };

// In hundredths of the whole, for each second or each punch.
struct StaminaRules {
    int sprint = 22;
    int guard = 8;
    int punch = 15;
    int back_in_air = 8;
    int back_running = 18;
    int back_standing = 35;
    int back_crouched = 45;
};

// Radii in blocks. They are rules because light gives players away.
struct LightRules {
    int bolt = 7;
    int muzzle = 6;
    int impact = 6;
    int blast = 12;
    int flare = 13;
    int flag = 6;
    double strength = 1;
    double outline_from = 0.3;  // The brightness in which an enemy is outlined.
};

// rule_variables() gives each one's unit and meaning.
struct Rules {
    Mode mode = Mode::play;
    double time_scale = 1;

    double jump_power = 1;
    double run_speed = 7;
    double sprint_factor = 1.43;
    double creep_factor = 0.5;
    double gravity = 26;
    double fly_speed = 12;
    double climb_speed = 5;
    double ground_response_seconds = 0.08;
    double air_response_seconds = 0.35;
    double ledge_grace_seconds = 0.12;
    int step_height = 1;
    double stamina_factor = 1;
    StaminaRules stamina;

    int starting_health = 100;
    int starting_armour = 0;
    int health_in_pickup = 40;
    int armour_in_pickup = 50;
    double armour_share = 0.67;
    double guard_share = 0.5;
    double own_blast_share = 0.35;
    double switching_seconds = 0.2;
    double thrown_gravity_share = 0.7;
    double smoke_radius = 4.5;
    double rail_zoom = 3.5;
    std::array<StockRules, stock_count> stocks = usual_stocks;
    LightRules light;

    std::array<ShotRules, shot_types.size()> shots = [] {
        std::array<ShotRules, shot_types.size()> all;
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = shot_types[i].defaults;
        return all;
    }();

    MatchMode match_mode = MatchMode::deathmatch;
    bool rail_only = false;
    bool lights_out = false;
    int frag_limit = 0;
    int capture_limit = 3;
    double time_limit_minutes = 0;
    double warmup_seconds = 0;
    double overtime_seconds = 120;
    double flag_return_seconds = 20;
    double results_seconds = 12;
    double respawn_seconds = 2;
    double protection_seconds = 2;
    double pickup_seconds = 15;
    Destruction destruction = Destruction::all;
    double regrow_seconds = 25;

    [[nodiscard]] const ShotRules& of(ShotKind kind) const { return shots[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] const StockRules& of(Stock stock) const { return stocks[static_cast<std::size_t>(stock)]; }
    [[nodiscard]] Duration tick_gap() const { return std::chrono::round<Duration>(tick_length / time_scale); }
    // With `amount` of each, as far as it can be carried.
    [[nodiscard]] Stocks stocked(int StockRules::* amount) const;
    // A change of these starts the match again.
    [[nodiscard]] auto kind_of_match() const { return std::tuple(match_mode, rail_only, lights_out); }
    [[nodiscard]] auto limits() const {
        return std::tuple(frag_limit, capture_limit, time_limit_minutes, warmup_seconds);
    }
    [[nodiscard]] bool has_teams() const { return match_mode != MatchMode::deathmatch; }
};

// The level's own, unless the lights are out.
inline LevelSettings felt_settings(const LevelSettings& settings, const Rules& rules) {
    if (!rules.lights_out || rules.mode != Mode::play) return settings;
    return {.sky = Sky::night, .ambient = Rgb{0x010102}, .fog_distance = settings.fog_distance};
}

Variables rule_variables(Rules& rules);
// All that a server or a replay can set on a client.
Variables rule_and_level_variables(Rules& rules, LevelSettings& settings);
// False for those that no level may bring.
inline bool can_be_brought(std::string_view rule) {
    return rule != "global.mode" && rule != "sim.timescale";
}

// From and to the text of level.rules.
std::vector<std::pair<std::string, std::string>> level_rules_in(std::string_view text);
std::string with_level_rule(std::string_view text, const std::string& name,
                            const std::optional<std::string>& value);
// Sets all that it can, and fails with the first that it cannot.
Result<> apply_level_rules(std::string_view text, const Variables& rules);

}  // namespace cinder
