#include "game/editor/change.hpp"

namespace cinder {

Result<> apply_change(const Change& change, Level& level) {
    Entities entities = change.entities.empty() ? Entities() : level.entities;
    for (const auto& [id, entity] : change.entities) {
        if (entity) CINDER_TRY(check_entity(*entity));
        entity ? void(entities[id] = *entity) : void(entities.erase(id));
    }
    CINDER_TRY(check_entity_counts(entities));
    LevelSettings settings = level.settings;
    for (const auto& [name, value] : change.settings)
        CINDER_TRY(find_variable(level_variables(settings), name)->set(value));
    CINDER_TRY(level.world.apply(change.blocks));
    if (!change.entities.empty()) level.entities = std::move(entities);
    level.settings = std::move(settings);
    return {};
}

}  // namespace cinder
