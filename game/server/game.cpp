#include "game/server/game.hpp"

#include "engine/core/compression.hpp"
#include "engine/core/log.hpp"
#include "engine/core/text.hpp"

namespace cinder {

Game::Game(LevelStore store, std::uint32_t seed)
    : open_level_(std::move(store)), simulation_(open_level_.level(), rules_, seed) {}

Roster Game::roster() const {
    Roster roster{.level_name = printable(open_level_.name())};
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
            .bolts = simulation_.bolts_in_flight().size()};
}

void Game::enter(PlayerId player) {
    const Seat& seat = seats_[player];
    simulation_.add_player(player, seat.kills, seat.deaths);
    tell_others(fmt::format("{} joined", seat.entry.name));
    roster_changed();
}

void Game::leave(PlayerId player, std::string_view how) {
    const bool had_body = simulation_.has_player(player);
    if (had_body) announce(fmt::format("{} {}", seats_[player].entry.name, how));
    seats_.vacate(player, had_body ? &simulation_.player(player) : nullptr);
    simulation_.remove_player(player);
    vote_.forget(player);
    roster_changed();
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
    if (!seats_.all().empty()) news_.edits.push_back({compress(encode_diff(diff, world().kinds()))});
    return {};
}

void Game::level_replaced() {
    ++world_number_;
    ++level_version_;
    restart_match();
    vote_.cancel();
    log_event("the level is {}", printable(open_level_.name()));
    news_.level_replaced = news_.variables_changed = news_.roster_changed = true;
}

void Game::level_adjusted() {
    ++level_version_;
    open_level_.mark_changed();
    simulation_.level_edited();
}

void Game::variable_changed(const Variable& variable) {
    news_.variables_changed = true;
    if (variable.name.starts_with("level.")) level_adjusted();
    if (variable.name == "admin.password") {
        for (const auto& [id, seat] : seats_.all()) seats_[id].entry.is_admin = seat.is_host;
        return roster_changed();
    }
    if (variable.name != "global.mode" && seats_.all().size() > 1)
        announce(fmt::format("{} is now {}", variable.name, variable.get()));
    follow_mode();
}

Result<> Game::next_level() {
    Result<> opened = fail("server.rotation lists no levels");
    rotation_.skip_past(open_level_.name());
    for (std::size_t tries = rotation_.size(); tries > 0 && !opened; --tries) {
        opened = open_level_.store().open(rotation_.next()).and_then([&](NamedLevel level) {
            return open_level_.replace(std::move(level));
        });
        if (!opened) log_event("error: {}", opened.error());
    }
    if (opened) level_replaced();
    return opened;
}

void Game::restart_match() {
    simulation_.restart();
    seats_.forget_scores();
    match_ticks_ = 0;
    next_match_at_.reset();
}

void Game::watch_limits() {
    constexpr Tick pause_between_matches = 5 * ticks_per_second;
    if (rules_.mode != Mode::play) next_match_at_.reset();
    if (rules_.mode != Mode::play || seats_.all().empty()) return;
    if (next_match_at_) {
        if (simulation_.tick() >= *next_match_at_ && !next_level()) restart_match();
        return;
    }

    int most_kills = 0;
    std::vector<std::string_view> leaders;
    for (const auto& [id, seat] : seats_.all()) {
        const int kills = simulation_.has_player(id) ? simulation_.player(id).kills : 0;
        if (kills > most_kills) leaders.clear();
        most_kills = std::max(most_kills, kills);
        if (kills == most_kills) leaders.emplace_back(seat.entry.name);
    }
    const bool time_is_up =
        ++match_ticks_ >= to_ticks(rules_.time_limit_minutes * 60) && rules_.time_limit_minutes > 0;
    if (!time_is_up && (rules_.frag_limit == 0 || most_kills < rules_.frag_limit)) return;
    announce(leaders.size() == 1 ? fmt::format("{} wins", leaders.front()) : "the match is a draw");
    next_match_at_ = simulation_.tick() + pause_between_matches;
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
    if (simulation_.has_player(player) && !simulation_.player(player).spectating) return {};
    return fail("only those who play can vote");
}

void Game::step(Time now) {
    simulation_.step();
    count_votes();
    watch_limits();
    if (const auto kept = open_level_.keep_unsaved_work_in_background(now); !kept)
        announce(kept.error() + "; level.export FILE writes it elsewhere", true);
}

void Game::announce(const std::string& text, bool is_warning) {
    log_event("{}", text);
    news_.notices.push_back({text, is_warning});
}

void Game::tell_others(const std::string& text) {
    seats_.all().size() > 1 ? announce(text) : log_event("{}", text);
}

void Game::chat(const std::string& speaker, const std::string& text) {
    log_event("<{}> {}", speaker, text);
    news_.notices.push_back({.text = text, .speaker = speaker});
}

void Game::follow_mode() {
    if (std::exchange(simulated_mode_, rules_.mode) == rules_.mode) return;
    simulation_.mode_changed();
    vote_.cancel();
    news_.variables_changed = true;
}

void Game::count_votes() {
    if (!vote_.is_open()) return;
    std::size_t voters = 0;
    for (const auto& [id, seat] : seats_.all()) check_may_vote(id) ? void(++voters) : vote_.forget(id);
    const ModeVote::Verdict verdict = vote_.decide(voters, simulation_.tick());
    if (verdict == ModeVote::Verdict::failed) announce("the vote failed");
    if (verdict != ModeVote::Verdict::passed) return;
    rules_.mode = rules_.mode == Mode::play ? Mode::create : Mode::play;
    follow_mode();
}

}  // namespace cinder
