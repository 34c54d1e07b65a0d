// The prefab.* commands. Prefabs are files on the builder's own machine.
#pragma once

#include "engine/console/console.hpp"
#include "game/editor/piece.hpp"
#include "game/level/level_store.hpp"

namespace cinder {

struct ClipboardAccess {
    std::function<std::shared_ptr<const Piece>()> get;  // Null if it is empty.
    std::function<Outcome(Piece)> set;
};

void add_prefab_commands(Console& console, const LevelStore& prefabs, const ClipboardAccess& clipboard);

}  // namespace cinder
