// The level.* commands that work on saved levels, with or without a game.
#pragma once

#include "engine/console/console.hpp"
#include "game/level/open_level.hpp"

namespace cinder {

// `changed` is called after each change to the shelf, which may have renamed the open level.
void add_shelf_commands(Console& console, OpenLevel& open, const std::function<void()>& changed);

// As in "5 minutes".
std::string rough_length(Duration age);

}  // namespace cinder
