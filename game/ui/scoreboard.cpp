#include "game/ui/scoreboard.hpp"

#include "game/replay/replay_file.hpp"
#include "game/ui/theme.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_score_rows = 12;
constexpr float score_row_height = 24;

std::string name_of_team(Team team) {
    return team == Team::red ? "Red" : "Blue";
}

std::string flag_state(const Flag& flag, const Client& client) {
    if (flag.place != FlagPlace::carried)
        return flag.place == FlagPlace::home ? "flag at home" : "flag is down";
    return flag.carrier == client.id() ? "YOU HAVE THE FLAG"
                                       : "flag taken by " + client.replica().name_of(flag.carrier);
}

std::string heading_of(const Replica& replica) {
    const MatchState& match = replica.match;
    if (match.phase != Phase::results) return replica.roster.level_name;
    if (match.winning_team != Team::none) return name_of_team(match.winning_team) + " wins";
    return replica.entry_of(match.winner) ? replica.name_of(match.winner) + " wins" : "A draw";
}

void draw_ballot(Canvas& canvas, const Ballot& ballot, const Rect& card) {
    theme::draw_card(canvas, card);
    canvas.text(card.corner + glm::vec2(20, 20), "Next level: press its number to vote", {13, theme::quiet});
    for (std::size_t i = 0; i < ballot.levels.size(); ++i) {
        const glm::vec2 place = card.corner + glm::vec2(20, 46 + score_row_height * static_cast<float>(i));
        canvas.text(place, fmt::format("{}  {}", i + 1, ballot.levels[i]), {15, theme::text});
        if (ballot.votes[i] > 0)
            canvas.text({card.corner.x + card.size.x - 20, place.y},
                        fmt::format("{} vote{}", ballot.votes[i], ballot.votes[i] == 1 ? "" : "s"),
                        {15, theme::accent, Align::right});
    }
}

}  // namespace

void draw_match_bar(Canvas& canvas, const Client& client, const HudStyle& style) {
    const Replica& replica = client.replica();
    const MatchState& match = replica.match;
    const glm::vec2 top(canvas.size().x / 2, 26);
    theme::draw_label(canvas, top, clock_text(static_cast<double>(match.clock_seconds) * ticks_per_second),
                      18, theme::text);

    int best_rival = 0;
    for (const auto& [id, state] : replica.players())
        best_rival = std::max<int>(best_rival, id == client.id() ? 0 : state.kills);
    const bool teams = replica.rules.has_teams();
    if (teams || client.id() != onlooker)
        theme::draw_label(
            canvas, top - glm::vec2(82, 0),
            teams ? fmt::format("{:^4}", match.red_score) : fmt::format("you {}", client.self().kills), 15,
            teams ? style.colour_of(Team::red) : theme::accent);
    theme::draw_label(canvas, top + glm::vec2(82, 0),
                      teams ? fmt::format("{:^4}", match.blue_score)
                            : fmt::format("top {}", std::max<int>(best_rival, client.self().kills)),
                      15, teams ? style.colour_of(Team::blue) : theme::quiet);
    for (const Flag& flag : match.flags) {
        const std::string words = flag_state(flag, client);
        const float reach = (canvas.text_width(words, 12) / 2 + 14) * (flag.team == Team::red ? -1.0f : 1.0f);
        theme::draw_label(canvas, top + glm::vec2(reach, 30), words, 12, style.colour_of(flag.team));
    }

    const bool is_ready = std::ranges::count(match.ready, client.id()) > 0;
    const char* warmup =
        is_ready ? "Warm-up: waiting for the others" : "Warm-up: press {answer yes} when you are ready";
    const char* banner = match.is_paused                ? "Paused"
                         : match.is_test                ? "Test fight: {global.switch} goes back to building"
                         : match.phase == Phase::warmup ? warmup
                         : match.phase == Phase::overtime ? "Overtime: the next score wins"
                                                          : nullptr;
    if (banner && !client.is_replay())
        theme::draw_label(canvas, top + glm::vec2(0, 64), style.with_keys(banner), 16, theme::accent);
}

void draw_scores(Canvas& canvas, const Client& client, const HudStyle& style) {
    const Replica& replica = client.replica();
    const PlayerStates players = replica.players();
    std::vector<RosterEntry> ranking = replica.roster.players;
    std::erase_if(ranking, [&](const RosterEntry& entry) { return !players.contains(entry.player); });
    std::ranges::stable_sort(ranking, {}, [&](const RosterEntry& entry) {
        const PlayerState& state = players.at(entry.player);
        return std::tuple(state.spectating, -state.kills, state.deaths);
    });

    const auto rows_that_fit =
        static_cast<std::size_t>((canvas.size().y - 230) / score_row_height) - replica.ballot.levels.size();
    const std::size_t rows = std::min({ranking.size(), most_score_rows, rows_that_fit});
    const Rect card{{canvas.size().x / 2 - 300, 84}, {600, 82 + score_row_height * static_cast<float>(rows)}};
    theme::draw_card(canvas, card);
    canvas.text(card.corner + glm::vec2(20, 27), heading_of(replica),
                {22, replica.match.winning_team == Team::none ? theme::accent
                                                              : style.colour_of(replica.match.winning_team)});
    if (replica.rules.has_teams())
        canvas.text(card.corner + glm::vec2(580, 27),
                    fmt::format("Red {} : {} Blue", replica.match.red_score, replica.match.blue_score),
                    {18, theme::text, Align::right});
    float y = card.corner.y + 58;
    const auto draw_row = [&](const std::array<std::string, 5>& cells, TextStyle lettering) {
        constexpr std::array<float, 5> columns = {20, 52, 440, 510, 580};
        for (std::size_t i = 0; i < cells.size(); ++i) {
            lettering.align = i < 2 ? Align::left : Align::right;
            canvas.text({card.corner.x + columns[i], y}, cells[i], lettering);
        }
        y += score_row_height;
    };
    draw_row({"", "NAME", "KILLS", "DEATHS", "PING"}, {12, theme::quiet});

    // In a crowd, the last row is the player's own wherever they stand.
    const std::size_t own_place =
        std::ranges::find(ranking, client.id(), &RosterEntry::player) - ranking.begin();
    for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t place =
            row + 1 == rows && own_place < ranking.size() ? std::max(row, own_place) : row;
        const RosterEntry& entry = ranking[place];
        const PlayerState& state = players.at(entry.player);
        if (entry.player == client.id())
            canvas.fill(Rect::centred({card.centre().x, y}, {card.size.x - 16, score_row_height}),
                        theme::raised);
        const char* remark = state.spectating                                            ? " (spectating)"
                             : std::ranges::count(replica.match.ready, entry.player) > 0 ? " (ready)"
                                                                                         : "";
        draw_row({std::to_string(place + 1), entry.name + remark, std::to_string(state.kills),
                  std::to_string(state.deaths), entry.is_bot ? "bot" : std::to_string(entry.ping_ms)},
                 {15, entry.player == client.id() && state.team == Team::none ? theme::accent
                                                                              : style.colour_of(state.team)});
    }
    if (replica.ballot.levels.size() > 1)
        draw_ballot(canvas, replica.ballot,
                    {{card.corner.x, card.corner.y + card.size.y + 8},
                     {600, 42 + score_row_height * static_cast<float>(replica.ballot.levels.size())}});
}

}  // namespace cinder
