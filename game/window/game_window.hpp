// The game in a window: joins a session, the view and the interface, a frame at a time.
#pragma once

#include "engine/voxel/block.hpp"
#include "game/apps/options.hpp"

namespace cinder {

// Gives the exit status.
Result<int> run_in_window(const Options& options, const SharedKinds& kinds);

}  // namespace cinder
