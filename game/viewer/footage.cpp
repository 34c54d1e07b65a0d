#include "game/viewer/footage.hpp"

#include "engine/core/overloaded.hpp"

namespace cinder {

void Footage::note_kills(const DatedNews& item) {
    const auto* news = std::get_if<Events>(&item.news);
    for (const SimEvent& event : news ? std::span(news->events) : std::span<const SimEvent>()) {
        if (const auto* death = std::get_if<Death>(&event))
            kills.push_back({item.tick, death->killer, death->victim});
    }
}

Result<> apply_news(Replica& replica, const ReplayNews& news) {
    return std::visit(Overloaded{
                          [&](const NewLevel& next) -> Result<> {
                              replica.world = next.level->world;
                              replica.entities = next.level->entities;
                              replica.machines = {};
                              replica.machines.set_entities(replica.entities);
                              ++replica.world_number;
                              return {};
                          },
                          [&](const RuleList& list) -> Result<> {
                              std::tie(replica.rules, replica.settings) = list.read();
                              return {};
                          },
                          [&](const Edit& edit) { return replica.apply(Edit{edit.packed_diff}); },
                          [&](const EntityList& list) { return replica.apply(list); },
                          [&](const Roster& roster) { return replica.apply(roster); },
                          [](const auto&) { return Result<>(); },
                      },
                      news);
}

}  // namespace cinder
