// The commands that list, keep and delete replays and scenes.
#pragma once

#include "engine/console/console.hpp"
#include "game/replay/replay_shelf.hpp"

namespace cinder {

// `is_open` tells a scene that is being worked on, which must stay where it is.
void add_replay_shelf_commands(Console& console, const ReplayShelf& shelf,
                               const std::function<bool(const Path&)>& is_open);

}  // namespace cinder
