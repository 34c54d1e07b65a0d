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
                           {"bot", false},
                           {"position", {feet.x, feet.y, feet.z}},
                           {"health", state.health},
                           {"kills", state.kills},
                           {"deaths", state.deaths},
                           {"ping_ms", entry.ping_ms},
                           {"spectating", state.spectating}});
    }
    const Json report{{"connected", status.connected},
                      {"mode", status.mode == Mode::play ? "play" : "create"},
                      {"level", status.roster.level_name},
                      {"tick", status.tick},
                      {"corrections", status.corrections},
                      {"bolts", status.bolts},
                      {"players", players}};
    return report.dump();
}

}  // namespace

void add_status_query(Console& console, const std::function<Status()>& status) {
    console.add_command("status", "", "Prints the mode, the level and the players.",
                        [status]() -> Reply { return to_json(status()); });
}

}  // namespace cinder
