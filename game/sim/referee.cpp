#include "game/sim/referee.hpp"

namespace cinder {

void Referee::begin(bool with_warmup) {
    fight_.match = {.is_test = fight_.match.is_test};
    enter(with_warmup && !fight_.match.is_test && fight_.rules.warmup_seconds > 0 ? Phase::warmup
                                                                                  : Phase::playing);
}

void Referee::enter(Phase phase) {
    fight_.match.phase = phase;
    ticks_in_phase_ = 0;
}

bool Referee::is_untouched() const {
    return fight_.match.phase == Phase::playing && standing().best == 0;
}

Referee::Call Referee::step() {
    MatchState& match = fight_.match;
    const Rules& rules = fight_.rules;
    if (!fight_.is_stopped() && !fight_.fighters.empty()) ++ticks_in_phase_;
    const std::array limits_seconds = {rules.warmup_seconds, rules.time_limit_minutes * 60,
                                       rules.overtime_seconds, rules.results_seconds};
    const Tick limit = match.is_test ? 0 : to_ticks(limits_seconds[static_cast<std::size_t>(match.phase)]);
    const bool is_over = ticks_in_phase_ >= limit;
    match.clock_seconds = limit == 0 ? ticks_in_phase_ / ticks_per_second
                          : is_over  ? 0
                                     : (limit - ticks_in_phase_ - 1) / ticks_per_second + 1;

    if (fight_.is_stopped() || match.is_test) return Call::play_on;
    if (match.phase == Phase::warmup)
        return is_over || is_everyone_ready() ? Call::start_match : Call::play_on;
    if (match.phase == Phase::results) return is_over ? Call::next_match : Call::play_on;

    const Standing now = standing();
    const int score_limit = rules.match_mode == MatchMode::flags ? rules.capture_limit : rules.frag_limit;
    const bool is_due = match.phase == Phase::overtime || (limit > 0 && is_over) ||
                        (score_limit > 0 && now.best >= score_limit);
    // With no score at all there is nothing to settle, and an idle server still moves on.
    if (is_due && now.is_tied && !(match.phase == Phase::overtime && is_over) &&
        (now.best > 0 || rules.match_mode == MatchMode::flags) && fight_.fighters.size() > 1) {
        if (match.phase != Phase::overtime) enter(Phase::overtime);
    } else if (is_due) {
        match.winning_team = now.is_tied ? Team::none : now.team;
        match.winner = now.is_tied ? most_players : now.player;
        enter(Phase::results);
    }
    return Call::play_on;
}

Referee::Standing Referee::standing() const {
    const MatchState& match = fight_.match;
    if (fight_.rules.has_teams())
        return {std::max(match.red_score, match.blue_score), match.red_score == match.blue_score,
                match.red_score > match.blue_score ? Team::red : Team::blue};
    Standing standing;
    for (const auto& [id, fighter] : fight_.fighters) {
        if (fighter.state.kills == standing.best) standing.is_tied = true;
        if (fighter.state.kills > standing.best) standing = {fighter.state.kills, false, Team::none, id};
    }
    return standing;
}

bool Referee::is_everyone_ready() const {
    return !fight_.match.ready.empty() && std::ranges::all_of(fight_.fighters, [&](const auto& entry) {
        return entry.second.is_bot || entry.second.state.spectating ||
               std::ranges::count(fight_.match.ready, entry.first) > 0;
    });
}

int Referee::team_size(Team team, bool with_bots) const {
    return static_cast<int>(std::ranges::count_if(fight_.fighters, [&](const auto& entry) {
        return entry.second.state.team == team && !entry.second.state.spectating &&
               (with_bots || !entry.second.is_bot);
    }));
}

Team Referee::smaller_team() const {
    if (!fight_.rules.has_teams()) return Team::none;
    const auto strength = [&](Team team) { return std::pair(team_size(team, true), team_size(team, false)); };
    return strength(Team::blue) < strength(Team::red) ? Team::blue : Team::red;
}

std::optional<PlayerId> Referee::odd_one_out() const {
    if (std::abs(team_size(Team::red, true) - team_size(Team::blue, true)) < 2) return std::nullopt;
    const Team larger = other_team(smaller_team());
    const bool has_bots = team_size(larger, true) > team_size(larger, false);
    std::optional<PlayerId> chosen;
    for (const auto& [id, fighter] : fight_.fighters) {
        if (fighter.state.team == larger && !fighter.state.spectating && !fighter.keeps_team &&
            (has_bots ? fighter.is_bot : !fighter.state.is_alive()))
            chosen = id;
    }
    return chosen;
}

}  // namespace cinder
