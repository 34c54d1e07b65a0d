// What one operation does to a level.
#pragma once

#include "game/level/level.hpp"

namespace cinder {

// An entity that is to go has no value.
using EntityChanges = std::map<EntityId, std::optional<Entity>>;

struct Change {
    BlockDiff blocks;
    EntityChanges entities;
    std::map<std::string, std::string> settings;         // Values as typed, by variable.
    std::optional<std::pair<Box, Box>> moves_selection;  // From and to, so that undo can take it along.

    [[nodiscard]] bool is_empty() const { return blocks.empty() && entities.empty() && settings.empty(); }
};

// Past a limit, nothing changes.
Result<> apply_change(const Change& change, Level& level);

}  // namespace cinder
