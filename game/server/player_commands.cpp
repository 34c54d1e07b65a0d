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
        return fail("vote takes mode, yes or no, not \"{}\"", printable(what));
    CINDER_TRY(what == "mode" ? game.call_vote(voter) : game.cast_vote(voter, what == "yes"));
    return fmt::format("voted {}", what == "no" ? "no" : "yes");
}

}  // namespace

void add_player_commands(Console& console, Game& game, const Caller& caller) {
    console.add_command("char.teleport", "X Y Z [YAW PITCH]", "Moves your feet to a point.",
                        [&](glm::dvec3 feet, std::optional<glm::dvec2> yaw_pitch) -> Reply {
                            if (!caller)
                                return fail("the server has no character; player.teleport moves a player");
                            return teleport(game, *caller, feet, yaw_pitch);
                        });
    console.add_command("player.teleport", "NAME X Y Z [YAW PITCH]", "Moves a player's feet to a point.",
                        [&](const std::string& name, glm::dvec3 feet, std::optional<glm::dvec2> yaw_pitch) {
                            return game.find_player(name).and_then(
                                [&](PlayerId player) { return teleport(game, player, feet, yaw_pitch); });
                        });
    console.add_command("vote", "mode|yes|no",
                        "Calls a vote on switching between play and creation, or answers one.",
                        [&](const std::string& what) -> Reply {
                            if (!caller) return fail("only players vote");
                            return vote(game, *caller, ascii_lower(what));
                        });
}

}  // namespace cinder
