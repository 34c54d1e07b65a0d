#include "game/protocol/status.hpp"

#include <nlohmann/json.hpp>

namespace cinder {
namespace {

std::string to_json(const Status& status) {
    using Json = nlohmann::ordered_json;
    Json players = Json::array();
    for (const RosterEntry& entry : status.roster.players) {
        const auto found = status.players.find(entry.player);
        if (found == status.players.end()) continue;
        const PlayerState& state = found->second;
        const glm::dvec3 feet = to_blocks(state.body.position_mm);
        players.push_back({{"name", entry.name},
                           {"bot", entry.is_bot},
                           {"position", {feet.x, feet.y, feet.z}},
                           {"health", state.health},
                           {"kills", state.kills},
                           {"deaths", state.deaths},
                           {"ping_ms", entry.ping_ms},
                           {"spectating", state.spectating},
                           {"armour", state.armour},
                           {"team", team_names[static_cast<std::size_t>(state.team)]},
                           {"weapon", type_of(type_of(state.body.weapon).first).name}});
    }
    constexpr std::array phase_names = {"warmup", "playing", "overtime", "results"};
    const MatchState& match = status.match;
    const Json match_report{{"mode", match_mode_names[static_cast<std::size_t>(status.match_mode)]},
                            {"phase", phase_names[static_cast<std::size_t>(match.phase)]},
                            {"paused", match.is_paused},
                            {"clock", match.clock_seconds},
                            {"red", match.red_score},
                            {"blue", match.blue_score}};
    const Json report{{"connected", status.connected},
                      {"mode", status.mode == Mode::play ? "play" : "create"},
                      {"level", status.roster.level_name},
                      {"tick", status.tick},
                      {"corrections", status.corrections},
                      {"bolts", status.bolts},
                      {"match", match_report},
                      {"players", players}};
    return report.dump();
}

}  // namespace

void add_status_query(Console& console, const std::function<Status()>& status) {
    console.add_command("status", "", "Prints the mode, the level and the players.",
                        [status]() -> Reply { return to_json(status()); });
}

}  // namespace cinder
