#include "engine/core/text.hpp"
#include "game/level/world_queries.hpp"
#include "game/server/commands.hpp"

namespace cinder {
namespace {

Reply teleport(Game& game, PlayerId player, glm::dvec3 feet, std::optional<glm::dvec2> yaw_pitch) {
    CINDER_TRY(check_in_world(feet));
    if (yaw_pitch) CINDER_TRY(check_pitch(yaw_pitch->y));
    Simulation& simulation = game.simulation();
    if (!simulation.has_player(player)) return fail("that player is still loading the level");
    simulation.teleport(player, to_mm(feet),
                        yaw_pitch ? std::optional(Look::from_degrees(*yaw_pitch)) : std::nullopt);
    const glm::dvec3 arrived = to_blocks(simulation.player(player).body.position_mm);
    return fmt::format("moved to {} {} {}", arrived.x, arrived.y, arrived.z);
}

Reply vote(Game& game, PlayerId voter, const std::string& what) {
    if (what != "mode" && what != "yes" && what != "no")
        return game.vote_for_level(voter, what).map([](const std::string& level) {
            return "voted for " + printable(level);
        });
    CINDER_TRY(what == "mode" ? game.call_vote(voter) : game.cast_vote(voter, what == "yes"));
    return fmt::format("voted {}", what == "no" ? "no" : "yes");
}

Reply say(Game& game, const Caller& speaker, const RestOfLine& line, bool to_team) {
    const std::string text(trim(printable(line.text)));
    if (text.empty()) return fail("there is nothing to say; use: say TEXT");
    if (to_code_points(text).size() > longest_chat_line)
        return fail("that is past the limit of {} characters for a line of chat", longest_chat_line);
    if (speaker && game.seats()[*speaker].entry.is_muted) return fail("you are muted");
    // Longer than any player's name can be, so that none can pass for it.
    game.chat(speaker ? game.seats()[*speaker].entry.name : "[the keeper of the server]", text,
              to_team && speaker && game.simulation().has_player(*speaker)
                  ? game.simulation().player(*speaker).team
                  : Team::none);
    return "";
}

Reply spectate(Game& game, PlayerId player, const std::optional<std::string>& choice) {
    Simulation& simulation = game.simulation();
    if (!simulation.has_player(player)) return fail("you are still loading the level");
    bool watches = !simulation.player(player).spectating;
    if (choice) CINDER_TRY(switch_variable("spectate", watches, "").set(*choice));
    if (watches != simulation.player(player).spectating)
        game.tell_others(fmt::format("{} {}", game.seats()[player].entry.name,
                                     watches ? "is spectating" : "is back in the game"));
    simulation.set_spectating(player, watches);
    return watches ? "you are spectating" : "you are playing";
}

Reply rename_player(Game& game, PlayerId player, const std::string& name) {
    const RosterEntry before = game.seats()[player].entry;
    if (before.is_muted) return fail("you are muted");
    std::string checked;
    CINDER_TRY(text_variable("a name", checked, longest_player_name, "").set(name));
    game.seats().rename(player, checked);
    game.roster_changed();
    const std::string& after = game.seats()[player].entry.name;
    if (after != before.name) game.tell_others(fmt::format("{} is now called {}", before.name, after));
    return fmt::format("you are {}", after);
}

Reply recolour_player(Game& game, PlayerId player, const std::string& name) {
    ArmourColour colour{};
    CINDER_TRY(choice_variable("a colour", colour, armour_colour_names, "").set(name));
    game.seats().recolour(player, static_cast<std::size_t>(colour));
    game.roster_changed();
    return fmt::format("your armour is {}", armour_colour_names[game.seats()[player].entry.colour]);
}

}  // namespace

void add_player_commands(Console& console, Game& game, const Caller& caller) {
    console.add_command("char.teleport", "X Y Z [YAW PITCH]", "Moves your feet to a point.",
                        [&](glm::dvec3 feet, std::optional<glm::dvec2> yaw_pitch) -> Reply {
                            if (!caller)
                                return fail("the server has no character; player.teleport moves a player");
                            return teleport(game, *caller, feet, yaw_pitch);
                        });
    console.add_command("player.teleport", "PLAYER X Y Z [YAW PITCH]", "Moves a player's feet to a point.",
                        [&](const std::string& name, glm::dvec3 feet, std::optional<glm::dvec2> yaw_pitch) {
                            return game.seats().find(name).and_then(
                                [&](PlayerId player) { return teleport(game, player, feet, yaw_pitch); });
                        });
    console.add_command("say", "TEXT", "Chats to everybody.",
                        [&](const RestOfLine& line) { return say(game, caller, line, false); });
    console.add_command("say.team", "TEXT", "Chats to your team.",
                        [&](const RestOfLine& line) { return say(game, caller, line, true); });

    const auto by_a_player = [&caller](const std::function<Reply(PlayerId)>& act) -> Reply {
        if (!caller) return fail("only a player can do that");
        return act(*caller);
    };
    console.add_command(
        "vote", "mode|yes|no|LEVEL",
        "Calls a vote on switching between play and creation, answers one, or picks the next level.",
        [&game, by_a_player](const std::string& what) {
            return by_a_player([&](PlayerId player) { return vote(game, player, ascii_lower(what)); });
        });
    console.add_command(
        "spectate", "[on|off]", "Steps out of the game to watch it, or back in.",
        [&game, by_a_player](const std::optional<std::string>& choice) {
            return by_a_player([&](PlayerId player) { return spectate(game, player, choice); });
        });
    console.add_command(
        "char.name", "NAME", "Renames you in this game; player.name does so for good.",
        [&game, by_a_player](const RestOfLine& name) {
            return by_a_player([&](PlayerId player) { return rename_player(game, player, name.text); });
        });
    console.add_command(
        "char.colour", "COLOUR", "Colours your armour in this game; player.colour does so for good.",
        [&game, by_a_player](const std::string& name) {
            return by_a_player([&](PlayerId player) { return recolour_player(game, player, name); });
        });
}

}  // namespace cinder
