// The commands for replays and for director mode.
#pragma once

#include "game/apps/session.hpp"

namespace cinder {

void add_replay_commands(Session& session);
void add_director_commands(Session& session);

}  // namespace cinder
