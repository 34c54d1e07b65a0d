// The one authority on the level, the rules and the players. It has no sockets: what everyone must
// hear of collects as news.
#pragma once

#include "game/level/open_level.hpp"
#include "game/protocol/status.hpp"
#include "game/server/vote.hpp"
#include "game/sim/simulation.hpp"

namespace cinder {

class Game {
public:
    Game(LevelStore store, std::uint32_t seed);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() = default;

    OpenLevel& open_level() { return open_level_; }
    Simulation& simulation() { return simulation_; }
    Rules& rules() { return rules_; }
    [[nodiscard]] const World& world() const { return open_level_.level().world; }
    [[nodiscard]] WorldNumber world_number() const { return world_number_; }
    [[nodiscard]] Roster roster() const;
    [[nodiscard]] Status status() const;

    // A player has a slot and a unique name from admit(), and a body from enter().
    Result<PlayerId> admit(std::string_view wanted_name);
    void enter(PlayerId player);
    void leave(PlayerId player);
    void set_ping(PlayerId player, int ping_ms);
    [[nodiscard]] Result<PlayerId> find_player(std::string_view name) const;

    // Refused during a match.
    Result<> check_editable() const;
    Result<> edit(const BlockDiff& diff);
    // Call these after changing the open level or the rules from outside.
    void level_replaced();
    void level_adjusted();
    void variable_changed(const Variable& variable);

    Result<> call_vote(PlayerId caller);
    Result<> cast_vote(PlayerId voter, bool yes);

    void step(Time now);
    void announce(const std::string& text, bool is_warning = false);
    // For what the one who did it already knows: a player who is alone hears nothing.
    void tell_others(const std::string& text);

    struct News {
        std::vector<Edit> edits;
        std::vector<Notice> notices;
        bool level_replaced = false;
        bool variables_changed = false;
        bool roster_changed = false;
    };
    News take_news() { return std::exchange(news_, {}); }
    void roster_changed() { news_.roster_changed = true; }

private:
    void follow_mode();
    void count_votes();

    OpenLevel open_level_;
    Rules rules_;
    Mode simulated_mode_ = Mode::play;
    Simulation simulation_;
    WorldNumber world_number_ = 0;
    std::map<PlayerId, RosterEntry> roster_;
    ModeVote vote_;
    News news_;
};

}  // namespace cinder
