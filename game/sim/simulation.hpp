// The game at a fixed 60 ticks a second. It joins players, combat, pickups, flags and the referee.
#pragma once

#include <random>

#include "game/sim/combat.hpp"
#include "game/sim/flags.hpp"
#include "game/sim/pickups.hpp"
#include "game/sim/referee.hpp"

namespace cinder {

class Simulation {
public:
    // Both must outlive it. Tell it when either changes.
    Simulation(const Level& level, const Rules& rules, std::uint32_t seed)
        : fight_(level, rules), random_(seed) {}
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation() = default;

    void add_player(PlayerId id, bool is_bot = false, std::uint16_t kills = 0, std::uint16_t deaths = 0,
                    std::optional<Team> wanted_team = {});
    void remove_player(PlayerId id);
    void teleport(PlayerId id, glm::ivec3 feet_mm, std::optional<Look> look);
    // For both, the way back is a respawn, so that they are no way out of a fight.
    void set_spectating(PlayerId id, bool spectating);
    Result<> choose_team(PlayerId id, Team team);
    void set_ready(PlayerId id, bool ready);
    void set_stance(PlayerId id, Stance stance);

    // Cheats. A gift is as much of that pickup as can be carried.
    void give(PlayerId id, EntityKind kind);
    void set_invulnerable(PlayerId id, bool invulnerable) {
        fight_.fighters.at(id).is_invulnerable = invulnerable;
    }
    void set_noclip(PlayerId id, bool noclip);

    // Everyone starts again from a spawn, with no score and the level whole.
    void restart(bool with_warmup);
    // The same, and it is a test fight no longer.
    void start_match(bool with_warmup);
    void set_paused(bool paused);
    // Like a pause, but no part of the match's state.
    void set_held(bool held);
    // By their scores so far, and then restarts.
    void shuffle_teams();

    void level_replaced();
    void kinds_changed();
    // Whoever a block now overlaps is moved clear.
    void level_edited(bool with_entities = false);
    // On a change of mode, players stay where they are if they safely can. After a test fight, builders are
    // back where they were.
    void rules_changed();

    // Each input is one tick of that player's own time.
    void apply_input(PlayerId id, Input input);
    // True when the results have been shown, and the next match is due.
    bool step();

    [[nodiscard]] const Fight& fight() const { return fight_; }
    [[nodiscard]] std::span<const Combat::Flight> flights() const { return combat_.flights(); }
    [[nodiscard]] const std::vector<Pickup>& pickups() const { return pickups_.all(); }
    [[nodiscard]] Tick tick() const { return fight_.tick; }
    // Rises whenever scores start afresh.
    [[nodiscard]] int match_number() const { return match_number_; }
    [[nodiscard]] bool has_player(PlayerId id) const { return fight_.fighters.contains(id); }
    [[nodiscard]] const PlayerState& player(PlayerId id) const { return fight_.fighters.at(id).state; }
    [[nodiscard]] PlayerStates players() const;
    // Of players, shots, pickups and blocks. The same seed and inputs give the same one, whatever the
    // compiler.
    [[nodiscard]] std::string state_hash() const;

    // What a joiner has missed.
    [[nodiscard]] std::vector<SimEvent> events_so_far() const;
    std::vector<SimEvent> take_events();
    std::vector<BlockDiff> take_damage() { return fight_.field.take_diffs(); }

private:
    static void place(PlayerState& state, glm::ivec3 feet_mm, std::optional<Look> look);
    void find_places();
    void lay_out();
    void respawn(PlayerId id, Fighter& fighter);
    void bench(PlayerId id, Fighter& fighter);
    void forfeit(PlayerId id, const Fighter& fighter);
    void forfeit_if_fleeing(PlayerId id, const Fighter& fighter);
    void free_the_buried();
    void follow_freeze();
    void switch_mode();
    void follow_stance(Fighter& fighter) const;
    void use_teleporter(Fighter& fighter);
    void look_after(PlayerId id, Fighter& fighter);

    Fight fight_;
    Combat combat_{fight_};
    Pickups pickups_{fight_};
    Flags flags_{fight_};
    Referee referee_{fight_};
    std::mt19937 random_;
    Rules followed_rules_;
    int match_number_ = 0;
    MatchState reported_match_;
};

}  // namespace cinder
