// A simulation with no server round it, for the rules of the fight and for bots.
#pragma once

#include "game/bots/squad.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {

// A flat floor whose top is at y = 0, with spawns and items far out in its corners.
Level open_floor();

struct Scrimmage {
    explicit Scrimmage(Level played = open_floor(), std::uint32_t seed = 1);

    PlayerId add_player(glm::dvec3 feet, double yaw = 90);
    PlayerId add_bot(std::optional<Skill> skill = {});
    // As if it had been picked up.
    void give(PlayerId id, EntityKind kind);
    // For settings such as "match.mode ctf".
    void set(std::string_view line);

    // A player who is not a bot goes on holding what `inputs` has for them.
    void run(int ticks);
    void run_seconds(double seconds) { run(static_cast<int>(to_ticks(seconds))); }
    void tap(PlayerId id, Button button, int ticks_after = 30);
    void aim(PlayerId id, glm::dvec3 point) {
        inputs[id].look = Look::toward(point - (*this)[id].body.eye());
    }

    const PlayerState& operator[](PlayerId id) const { return simulation.player(id); }
    [[nodiscard]] const World& world() const { return simulation.fight().world(); }
    [[nodiscard]] const MatchState& match() const { return simulation.fight().match; }
    [[nodiscard]] int total_kills() const;

    Level level;
    Rules rules{.protection_seconds = 0};
    BotRules bot_rules;
    Simulation simulation;
    Squad squad;
    std::map<PlayerId, Input> inputs;
    std::vector<SimEvent> events;  // Of the last run.
};

}  // namespace cinder
