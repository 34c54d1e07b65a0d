// The one authority on the level, the rules and the players. It has no sockets: what everyone must
// hear of collects as news.
#pragma once

#include "game/level/open_level.hpp"
#include "game/protocol/status.hpp"
#include "game/server/bot_crew.hpp"
#include "game/server/level_vote.hpp"
#include "game/server/rotation.hpp"
#include "game/server/rulebook.hpp"
#include "game/server/seats.hpp"
#include "game/server/vote.hpp"
#include "game/server/workshop.hpp"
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
    Rulebook& rulebook() { return rulebook_; }
    Workshop& workshop() { return workshop_; }
    // During a match, the match's copy.
    [[nodiscard]] const World& world() const { return simulation_.fight().world(); }
    [[nodiscard]] WorldNumber world_number() const { return world_number_; }
    [[nodiscard]] Roster roster() const;
    [[nodiscard]] Status status() const;

    // Rises with every change of the level.
    [[nodiscard]] std::uint64_t level_version() const { return level_version_; }
    Rotation& rotation() { return rotation_; }

    // A player has a seat first, and a body from enter().
    Seats& seats() { return seats_; }
    BotCrew& bots() { return bots_; }
    void enter(PlayerId player);
    // `how` completes a sentence that starts with the name.
    void leave(PlayerId player, std::string_view how);
    void kick(PlayerId player, std::string reason) { news_.kicks.emplace_back(player, std::move(reason)); }

    // Refused during a match.
    Result<> check_editable() const;
    [[nodiscard]] EntityList entity_list() const;
    Desks desks();
    void desks_changed() { news_.desks_changed = true; }
    // Call these after changing the open level or the rules from outside.
    void level_replaced();
    void rules_changed();
    void variable_changed(const Variable& variable);
    void listings_changed() { news_.variables_changed = true; }
    // They must give the same numbers to the kinds that there were.
    Result<> use_kinds(const SharedKinds& kinds);

    // Opens the next level of the rotation that can be opened.
    Result<> next_level();

    Result<> call_vote(PlayerId caller);
    Result<> cast_vote(PlayerId voter, bool yes);
    Result<std::string> vote_for_level(PlayerId voter, std::string_view choice);
    [[nodiscard]] Ballot ballot() const { return level_vote_.ballot(); }
    // What a joiner needs on top of the level, if anything.
    [[nodiscard]] std::optional<Edit> battle_damage() const;

    void step(Time now);
    void announce(const std::string& text, bool is_warning = false);
    // For what the one who did it already knows: a player who is alone hears nothing.
    void tell_others(const std::string& text);
    // To one team, unless it is none.
    void chat(const std::string& speaker, const std::string& text, Team audience = Team::none);

    struct News {
        std::vector<Edit> edits;
        bool entities_changed = false;
        bool desks_changed = false;
        std::vector<std::pair<Notice, Team>> notices;
        bool ballot_changed = false;
        std::vector<std::pair<PlayerId, std::string>> kicks;
        bool level_replaced = false;
        bool variables_changed = false;
        bool roster_changed = false;
    };
    News take_news();
    // Edits are news then, even with nobody here.
    bool is_recorded = false;
    void roster_changed() { news_.roster_changed = true; }

private:
    void count_votes();
    std::vector<std::string> cheats_in_use();
    [[nodiscard]] Result<> check_may_vote(PlayerId player) const;
    void follow_results();
    void start_next_match();
    void publish(const BlockDiff& diff, bool is_damage);
    void publish_damage();
    void level_changed(const Change& change);

    OpenLevel open_level_;
    Workshop workshop_{open_level_, [this](const Change& change) { level_changed(change); }};
    Rulebook rulebook_{Presets(open_level_.store())};
    Rules& rules_ = rulebook_.rules();

    Simulation simulation_;
    WorldNumber world_number_ = 0;
    std::uint64_t level_version_ = 0;
    Seats seats_;
    Rotation rotation_;
    BotCrew bots_;
    LevelVote level_vote_;
    int scored_match_ = 0;  // That the scores of those who left belong to.
    ModeVote vote_;
    bool announced_unsaved_work_ = false;
    News news_;
};

}  // namespace cinder
