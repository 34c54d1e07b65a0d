// The fight, at a fixed 60 ticks a second: players, bolts, deaths and respawns.
#pragma once

#include <random>

#include "game/level/level.hpp"
#include "game/sim/events.hpp"
#include "game/sim/player_history.hpp"
#include "game/sim/rules.hpp"

namespace cinder {

class Simulation {
public:
    // Both must outlive it. Tell it when either changes.
    Simulation(const Level& level, const Rules& rules, std::uint32_t seed)
        : level_(level), rules_(rules), random_(seed) {}

    void add_player(PlayerId id, std::uint16_t kills = 0, std::uint16_t deaths = 0);
    // The way back is a respawn, so that it is no way out of a fight.
    void set_spectating(PlayerId id, bool spectating);
    void remove_player(PlayerId id);
    void teleport(PlayerId id, glm::ivec3 feet_mm, std::optional<Look> look);

    // Everyone starts again from a spawn, with no score.
    void restart();
    // Whoever a block now overlaps is moved clear.
    void level_edited();
    // Players stay where they are if they safely can.
    void mode_changed();

    // Each input is one tick of that player's own time.
    void apply_input(PlayerId id, const Input& input);
    void step();

    [[nodiscard]] Tick tick() const { return tick_; }
    [[nodiscard]] bool has_player(PlayerId id) const { return players_.contains(id); }
    [[nodiscard]] const PlayerState& player(PlayerId id) const { return players_.at(id).state; }
    [[nodiscard]] PlayerStates players() const;
    [[nodiscard]] std::vector<SimEvent> bolts_in_flight() const;
    std::vector<SimEvent> take_events() { return std::exchange(events_, {}); }

private:
    struct Player {
        PlayerState state;
        PlayerHistory history;
        Tick respawn_tick = 0;
        Tick protected_until = 0;
    };

    struct Bolt {
        BoltLaunch launch;
        double rewind_ticks = 0;  // It meets players where its owner saw them.
    };

    static void place(PlayerState& state, glm::ivec3 feet_mm, std::optional<Look> look);
    void respawn(PlayerId id, Player& player);
    Spawn choose_spawn(PlayerId id);
    bool fly_bolt(Bolt& bolt);
    void hit(const Bolt& bolt, PlayerId victim, const RayHit& where);
    void kill(PlayerId victim, PlayerId killer);

    const Level& level_;
    const Rules& rules_;
    std::mt19937 random_;
    Tick tick_ = 1;
    std::map<PlayerId, Player> players_;
    std::vector<Bolt> bolts_;
    std::vector<Spawn> spawns_;  // Empty until somebody needs one.
    std::vector<SimEvent> events_;
};

}  // namespace cinder
