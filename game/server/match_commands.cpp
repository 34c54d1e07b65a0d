#include "engine/core/text.hpp"
#include "game/server/commands.hpp"

namespace cinder {
namespace {

Reply in_play(Game& game, const char* news, const std::function<void(Simulation&)>& act) {
    if (game.rules().mode != Mode::play) return fail("there is no match in creation mode");
    act(game.simulation());
    game.tell_others(news);
    return news;
}

Reply choose_team(Game& game, const Caller& caller, const std::string& name) {
    if (!caller || !game.simulation().has_player(*caller)) return fail("only a player can do that");
    if (name != "red" && name != "blue") return fail("the teams are red and blue");
    CINDER_TRY(game.simulation().choose_team(*caller, name == "red" ? Team::red : Team::blue));
    return fmt::format("you are on {}", name);
}

Reply toggle_ready(Game& game, const Caller& caller) {
    if (!caller || !game.simulation().has_player(*caller)) return fail("only a player can do that");
    const MatchState& match = game.simulation().fight().match;
    if (match.phase != Phase::warmup) return fail("there is no warm-up to be ready in");
    const bool ready = std::ranges::count(match.ready, *caller) == 0;
    game.simulation().set_ready(*caller, ready);
    return ready ? "you are ready" : "you are not ready";
}

}  // namespace

void add_match_commands(Console& console, Game& game, const Caller& caller) {
    console.add_variables({game.bots().debug_variable()});
    console.add_command(
        "team", "red|blue", "Changes sides, if the teams stay even.",
        [&](const std::string& name) { return choose_team(game, caller, ascii_lower(name)); });
    console.add_command("ready", "", "In the warm-up, says that you are ready, or no longer.",
                        [&] { return toggle_ready(game, caller); });
    console.add_command("match.start", "", "Starts the match now, with no warm-up.", [&] {
        return in_play(game, "the match has started",
                       [](Simulation& simulation) { simulation.start_match(false); });
    });
    console.add_command("match.restart", "", "Starts again, from the warm-up if there is one.", [&] {
        return in_play(game, "the match starts again",
                       [](Simulation& simulation) { simulation.start_match(true); });
    });
    console.add_command("match.pause", "", "Pauses the match, or goes on with it.", [&] {
        const bool pauses = !game.simulation().fight().match.is_paused;
        return in_play(game, pauses ? "the match is paused" : "the match goes on",
                       [&](Simulation& simulation) { simulation.set_paused(pauses); });
    });
    console.add_command("match.hold", "on|off",
                        "Stops a solo game for as long as a menu or the console is open.",
                        [&](bool held) -> Reply {
                            game.simulation().set_held(held && game.seats().people() == 1);
                            return "";
                        });
    console.add_command("match.shuffle", "", "Makes new teams by score, and starts again.", [&]() -> Reply {
        if (!game.rules().has_teams()) return fail("this match has no teams");
        return in_play(game, "the teams are shuffled", &Simulation::shuffle_teams);
    });
}

}  // namespace cinder
