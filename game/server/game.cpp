#include "game/server/game.hpp"

#include "engine/core/compression.hpp"
#include "engine/core/log.hpp"
#include "engine/core/text.hpp"

namespace cinder {

Game::Game(LevelStore store, std::uint32_t seed)
    : open_level_(std::move(store)),
      simulation_(open_level_.level(), rules_, seed),
      bots_(seats_, simulation_, rulebook_.bot_rules(), seed + 1) {}

Roster Game::roster() const {
    Roster roster{.level_name = printable(open_level_.name()),
                  .has_unsaved_work = open_level_.has_unsaved_work(),
                  .is_locked = open_level_.is_locked()};
    for (const auto& [id, seat] : seats_.all()) {
        if (simulation_.has_player(id)) roster.players.push_back(seat.entry);
    }
    return roster;
}

Status Game::status() const {
    return {.connected = true,
            .mode = rules_.mode,
            .tick = simulation_.tick(),
            .roster = roster(),
            .players = simulation_.players(),
            .bolts = simulation_.flights().size(),
            .match_mode = rules_.match_mode,
            .match = simulation_.fight().match};
}

void Game::enter(PlayerId player) {
    const Seat& seat = seats_[player];
    simulation_.add_player(player, false, seat.kills, seat.deaths);
    if (seats_.people() > 1) simulation_.set_held(false);
    tell_others(fmt::format("{} joined", seat.entry.name));
    if (const auto cheats = cheats_in_use(); !cheats.empty())
        tell_others(fmt::format("in use here: {}", fmt::join(cheats, ", ")));
    roster_changed();
}

std::vector<std::string> Game::cheats_in_use() {
    std::vector<std::string> cheats;
    for (const auto& [id, fighter] : simulation_.fight().fighters) {
        if (fighter.is_invulnerable) cheats.push_back("cheat.god for " + seats_[id].entry.name);
        if (fighter.state.noclip) cheats.push_back("cheat.noclip for " + seats_[id].entry.name);
    }
    if (rulebook_.bot_rules().are_frozen) cheats.emplace_back("bots.freeze");
    if (rules_.time_scale != 1) cheats.push_back(fmt::format("sim.timescale {}", rules_.time_scale));
    return cheats;
}

void Game::leave(PlayerId player, std::string_view how) {
    const bool had_body = simulation_.has_player(player);
    if (had_body) announce(fmt::format("{} {}", seats_[player].entry.name, how));
    workshop_.builder_left(seats_[player].builder);
    desks_changed();
    seats_.vacate(player, had_body ? &simulation_.player(player) : nullptr);
    simulation_.remove_player(player);
    simulation_.set_held(false);
    vote_.forget(player);
    level_vote_.forget(player);
    roster_changed();
}

Result<> Game::check_editable() const {
    if (rules_.mode == Mode::create) return {};
    return fail(
        "the level cannot be edited during a match; F2 or global.mode = create switches to creation mode");
}

void Game::level_changed(const Change& change) {
    ++level_version_;
    open_level_.mark_changed();
    publish_damage();
    if (!change.blocks.empty()) publish(change.blocks, false);
    news_.desks_changed |= change.moves_selection.has_value();
    news_.entities_changed |= !change.entities.empty();
    news_.variables_changed |= !change.settings.empty();
    simulation_.level_edited(!change.entities.empty());
    if (!change.settings.contains("level.rules")) return;
    rulebook_.follow_level(open_level_.level().settings.rules);
    simulation_.rules_changed();
}

void Game::publish(const BlockDiff& diff, bool is_damage) {
    if (seats_.people() > 0 || is_recorded)
        news_.edits.push_back({compress(encode_diff(diff, world().kinds())), is_damage});
}

void Game::publish_damage() {
    for (const BlockDiff& diff : simulation_.take_damage()) publish(diff, true);
}

EntityList Game::entity_list() const {
    return {compress(encode_entities(open_level_.level().entities, world().kinds()))};
}

Desks Game::desks() {
    Desks message;
    for (const auto& [id, seat] : seats_.all()) {
        if (!seat.entry.is_bot)
            message.desks.push_back(
                {id, workshop_.desk(seat.builder).selection, workshop_.desk(seat.builder).symmetry});
    }
    return message;
}

std::optional<Edit> Game::battle_damage() const {
    const BlockDiff damage = simulation_.fight().field.damage();
    return damage.empty() ? std::nullopt
                          : std::optional(Edit{compress(encode_diff(damage, world().kinds())), true});
}

Game::News Game::take_news() {
    publish_damage();
    news_.roster_changed |= std::exchange(announced_unsaved_work_, open_level_.has_unsaved_work()) !=
                            open_level_.has_unsaved_work();
    return std::exchange(news_, {});
}

void Game::level_replaced() {
    ++world_number_;
    ++level_version_;
    workshop_.level_replaced();
    rulebook_.follow_level(open_level_.level().settings.rules);
    simulation_.level_replaced();

    vote_.cancel();
    log_event("the level is {}", printable(open_level_.name()));
    news_.level_replaced = news_.desks_changed = news_.variables_changed = news_.roster_changed = true;
}

void Game::variable_changed(const Variable& variable) {
    listings_changed();
    if (variable.name == "admin.password") {
        for (const auto& [id, seat] : seats_.all()) seats_[id].entry.is_admin = seat.is_host;
        return roster_changed();
    }
    if (variable.name != "global.mode" && seats_.people() > 1)
        announce(fmt::format("{} is now {}", variable.name, variable.get()));
    if (variable.name == "global.mode") vote_.cancel();
    rules_changed();
}

void Game::rules_changed() {
    listings_changed();
    for (const std::string& complaint : rulebook_.take_complaints()) announce(complaint, true);
    simulation_.rules_changed();
    if (bots_.follow_count()) roster_changed();
}

Result<> Game::use_kinds(const SharedKinds& kinds) {
    CINDER_TRY(open_level_.use_kinds(kinds));
    ++level_version_;
    simulation_.kinds_changed();
    return {};
}

Result<> Game::next_level() {
    Result<> opened = fail("server.rotation lists no levels");
    const bool drops_work = open_level_.has_unsaved_work();
    rotation_.skip_past(open_level_.name());
    for (std::size_t tries = rotation_.size(); tries > 0 && !opened; --tries) {
        opened = open_level_.store().open(rotation_.next()).and_then([&](NamedLevel level) {
            return open_level_.replace(std::move(level));
        });
        if (!opened) log_event("error: {}", opened.error());
    }
    if (opened) level_replaced();
    if (opened && drops_work) announce("the last level had unsaved work; level.recover takes it back");
    return opened;
}

// Unless there is a rotation, a level with unsaved building stays open.
void Game::follow_results() {
    const bool shows_results = simulation_.fight().match.phase == Phase::results;
    if (shows_results == level_vote_.is_open()) return;
    news_.ballot_changed = true;
    if (!shows_results) return level_vote_.close();

    rotation_.skip_past(open_level_.name());
    const bool stays = open_level_.has_unsaved_work() && rotation_.size() == 0;
    std::vector<std::string> levels = rotation_.coming();
    if (levels.empty()) levels = {open_level_.name()};
    std::vector<std::string> others =
        rotation_.size() == 0 && !stays ? open_level_.store().names() : std::vector<std::string>();
    // Different ones each time, so that every level gets its turn.
    for (std::size_t i = 0; i < others.size(); ++i)
        levels.push_back(
            others[(i + (LevelVote::most_choices - 1) * simulation_.match_number()) % others.size()]);
    level_vote_.open(levels);
    const MatchState& match = simulation_.fight().match;
    const bool has_winner = seats_.all().contains(match.winner);
    announce(match.winning_team != Team::none
                 ? fmt::format("{} wins", team_names[static_cast<std::size_t>(match.winning_team)])
             : has_winner ? fmt::format("{} wins", seats_[match.winner].entry.name)
                          : "the match is a draw");
}

void Game::start_next_match() {
    const std::size_t winner = level_vote_.winner();
    const std::string level = level_vote_.ballot().levels[winner];
    if (rotation_.size() > 0) {
        for (std::size_t skipped = 0; skipped < winner; ++skipped) rotation_.next();
        if (next_level()) return;
    } else if (level != open_level_.name()) {
        const auto opened = open_level_.store().open(level).and_then(
            [&](NamedLevel next) { return open_level_.replace(std::move(next)); });
        if (opened) return level_replaced();
        announce(opened.error(), true);
    }
    simulation_.restart(true);
}

Result<std::string> Game::vote_for_level(PlayerId voter, std::string_view choice) {
    CINDER_TRY(check_may_vote(voter));
    news_.ballot_changed = true;
    return level_vote_.cast(voter, choice);
}

Result<> Game::call_vote(PlayerId caller) {
    CINDER_TRY(check_may_vote(caller));
    if (vote_.is_open()) return cast_vote(caller, true);
    CINDER_TRY(vote_.call(caller, simulation_.tick()));
    count_votes();
    if (vote_.is_open()) {
        announce(fmt::format("{} wants to {}: F3 for yes, F4 for no", seats_[caller].entry.name,
                             rules_.mode == Mode::play ? "build" : "play"));
    }
    return {};
}

Result<> Game::cast_vote(PlayerId voter, bool yes) {
    CINDER_TRY(check_may_vote(voter));
    CINDER_TRY(vote_.cast(voter, yes));
    count_votes();
    return {};
}

Result<> Game::check_may_vote(PlayerId player) const {
    if (simulation_.has_player(player) && !simulation_.player(player).spectating &&
        !seats_.all().at(player).entry.is_bot)
        return {};
    return fail("only those who play can vote");
}

void Game::step(Time now) {
    if (bots_.follow_count()) roster_changed();
    bots_.play();
    if (simulation_.step()) start_next_match();
    if (std::exchange(scored_match_, simulation_.match_number()) != simulation_.match_number())
        seats_.forget_scores();
    follow_results();
    count_votes();
    if (const auto kept = open_level_.keep_unsaved_work_in_background(now); !kept)
        announce(kept.error() + "; level.export FILE writes it elsewhere", true);
}

void Game::announce(const std::string& text, bool is_warning) {
    log_event("{}", text);
    news_.notices.emplace_back(Notice{text, is_warning}, Team::none);
}

void Game::tell_others(const std::string& text) {
    seats_.people() > 1 ? announce(text) : log_event("{}", text);
}

void Game::chat(const std::string& speaker, const std::string& text, Team audience) {
    log_event("<{}> {}", speaker, text);
    news_.notices.emplace_back(
        Notice{.text = text, .speaker = audience == Team::none ? speaker : speaker + " (team)"}, audience);
}

void Game::count_votes() {
    if (!vote_.is_open()) return;
    std::size_t voters = 0;
    for (const auto& [id, seat] : seats_.all()) check_may_vote(id) ? void(++voters) : vote_.forget(id);
    const ModeVote::Verdict verdict = vote_.decide(voters, simulation_.tick());
    if (verdict == ModeVote::Verdict::failed) announce("the vote failed");
    if (verdict != ModeVote::Verdict::passed) return;
    rules_.mode = rules_.mode == Mode::play ? Mode::create : Mode::play;
    tell_others("the vote passed");
    simulation_.rules_changed();
    news_.variables_changed = true;
}

}  // namespace cinder
