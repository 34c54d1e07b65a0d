#include "game/server/game.hpp"

#include "engine/core/compression.hpp"
#include "engine/core/log.hpp"
#include "engine/core/text.hpp"

namespace cinder {

Game::Game(LevelStore store, std::uint32_t seed)
    : open_level_(std::move(store)), simulation_(open_level_.level(), rules_, seed) {}

Roster Game::roster() const {
    Roster roster{.level_name = printable(open_level_.name())};
    for (const auto& [id, entry] : roster_) {
        if (simulation_.has_player(id)) roster.players.push_back(entry);
    }
    return roster;
}

Status Game::status() const {
    return {.connected = true,
            .mode = rules_.mode,
            .tick = simulation_.tick(),
            .roster = roster(),
            .players = simulation_.players()};
}

Result<PlayerId> Game::admit(std::string_view wanted_name) {
    if (roster_.size() == most_players)
        return fail("the server is full: its limit is {} players", most_players);
    std::string base(trim(printable(wanted_name, longest_player_name)));
    if (base.empty()) base = "player";
    std::string name = base;
    for (int number = 2; find_player(name); ++number)
        name = fmt::format("{}{}", printable(base, longest_player_name - 2), number);

    PlayerId id = 0;
    while (roster_.contains(id)) ++id;
    roster_[id] = {id, name};
    return id;
}

void Game::enter(PlayerId player) {
    simulation_.add_player(player);
    tell_others(fmt::format("{} joined", roster_.at(player).name));
    roster_changed();
}

void Game::leave(PlayerId player) {
    if (simulation_.has_player(player)) announce(fmt::format("{} left", roster_.at(player).name));
    simulation_.remove_player(player);
    vote_.forget(player);
    roster_.erase(player);
    roster_changed();
}

void Game::set_ping(PlayerId player, int ping_ms) {
    roster_.at(player).ping_ms = static_cast<std::uint16_t>(std::min(ping_ms, 9999));
}

Result<PlayerId> Game::find_player(std::string_view name) const {
    for (const auto& [id, entry] : roster_) {
        if (ascii_lower(entry.name) == ascii_lower(name)) return id;
    }
    return fail("there is no player named \"{}\"", printable(name));
}

Result<> Game::check_editable() const {
    if (rules_.mode == Mode::create) return {};
    return fail(
        "the level cannot be edited during a match; F2 or global.mode = create switches to creation mode");
}

Result<> Game::edit(const BlockDiff& diff) {
    CINDER_TRY(check_editable());
    CINDER_TRY(open_level_.level().world.apply(diff));
    level_adjusted();
    if (!roster_.empty()) news_.edits.push_back({compress(encode_diff(diff, world().kinds()))});
    return {};
}

void Game::level_replaced() {
    ++world_number_;
    simulation_.level_replaced();
    news_.level_replaced = news_.variables_changed = news_.roster_changed = true;
}

void Game::level_adjusted() {
    open_level_.mark_changed();
    simulation_.level_edited();
}

void Game::variable_changed(const Variable& variable) {
    news_.variables_changed = true;
    if (variable.name.starts_with("level.")) open_level_.mark_changed();
    if (variable.name != "global.mode" && roster_.size() > 1)
        announce(fmt::format("{} is now {}", variable.name, variable.get()));
    follow_mode();
}

Result<> Game::call_vote(PlayerId caller) {
    if (vote_.is_open()) return cast_vote(caller, true);
    CINDER_TRY(vote_.call(caller, simulation_.tick()));
    count_votes();
    if (vote_.is_open()) {
        announce(fmt::format("{} wants to {}: F3 for yes, F4 for no", roster_.at(caller).name,
                             rules_.mode == Mode::play ? "build" : "play"));
    }
    return {};
}

Result<> Game::cast_vote(PlayerId voter, bool yes) {
    CINDER_TRY(vote_.cast(voter, yes));
    count_votes();
    return {};
}

void Game::step(Time now) {
    simulation_.step();
    count_votes();
    if (const auto kept = open_level_.keep_unsaved_work_in_background(now); !kept)
        announce(kept.error() + "; level.export FILE writes it elsewhere", true);
}

void Game::announce(const std::string& text, bool is_warning) {
    log_line("{}", text);
    news_.notices.push_back({text, is_warning});
}

void Game::tell_others(const std::string& text) {
    roster_.size() > 1 ? announce(text) : log_line("{}", text);
}

void Game::follow_mode() {
    if (std::exchange(simulated_mode_, rules_.mode) == rules_.mode) return;
    simulation_.mode_changed();
    vote_.cancel();
    news_.variables_changed = true;
}

void Game::count_votes() {
    const ModeVote::Verdict verdict = vote_.decide(roster_.size(), simulation_.tick());
    if (verdict == ModeVote::Verdict::failed) announce("the vote failed");
    if (verdict != ModeVote::Verdict::passed) return;
    rules_.mode = rules_.mode == Mode::play ? Mode::create : Mode::play;
    follow_mode();
}

}  // namespace cinder
