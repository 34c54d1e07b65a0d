// What all parts of the simulation work on.
#pragma once

#include "game/sim/battlefield.hpp"
#include "game/sim/player_history.hpp"

namespace cinder {

// How a player gets about in creation mode.
enum class Stance : std::uint8_t { flying, walking, trying_weapons };

// The times are by Fight::clock.
struct Fighter {
    PlayerState state;
    PlayerHistory history;
    bool is_bot = false;
    bool keeps_team = false;  // However uneven the teams get.
    Tick spawned_at = 0;
    Tick respawn_at = 0;
    Tick protected_until = 0;
    std::optional<Tick> fired_at;
    std::optional<Tick> hurt_at;
    PlayerId hurt_by = 0;
    Stance stance = Stance::flying;
    std::optional<Body> as_builder;  // To go back to after a test fight.
    bool is_in_teleporter = false;
    bool is_invulnerable = false;
};

struct Fight {
    Fight(const Level& played, const Rules& shared_rules)
        : level(played), rules(shared_rules), field(played, shared_rules) {}

    const Level& level;
    const Rules& rules;
    Battlefield field;
    std::map<PlayerId, Fighter> fighters;
    std::vector<Spawn> spawns;  // Empty until somebody needs one.
    std::vector<Item> items;
    Machines machines;
    std::vector<Box> mover_boxes_mm;  // At this tick.
    std::map<EntityId, Tick> doors_held_at;
    MatchState match;
    bool is_held = false;  // While the only player is in a menu or the console.
    Tick tick = 1;
    Tick clock = 1;  // Like the tick, but it stands still while players are frozen.
    std::vector<SimEvent> events;

    [[nodiscard]] const World& world() const { return field.world(); }
    [[nodiscard]] Solids solids() const { return {world(), mover_boxes_mm}; }
    [[nodiscard]] bool is_recent(std::optional<Tick> time, double seconds) const {
        return time && clock - *time < to_ticks(seconds);
    }
    [[nodiscard]] bool is_stopped() const { return match.is_paused || is_held; }
    [[nodiscard]] bool is_frozen() const {
        return rules.mode == Mode::play && (is_stopped() || match.phase == Phase::results);
    }
    [[nodiscard]] bool is_scored() const {
        return match.phase == Phase::playing || match.phase == Phase::overtime;
    }
};

inline glm::ivec3 feet_in(glm::ivec3 cell) {
    return cell * mm_per_block + glm::ivec3(mm_per_block / 2, 0, mm_per_block / 2);
}

// Whether the player touches something that stands at this point.
inline bool touches(const PlayerState& player, glm::ivec3 foot_mm) {
    constexpr int reach_mm = 450;
    return player.is_present() &&
           box_of(player.body).overlaps(Box{foot_mm, foot_mm + along(1, mm_per_block / 2)}.grown(reach_mm));
}

}  // namespace cinder
