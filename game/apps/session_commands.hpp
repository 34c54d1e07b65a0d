// The commands that start, find, share and leave games. Names that are not known here go to the server.
#pragma once

#include "engine/console/completion.hpp"
#include "game/apps/session.hpp"

namespace cinder {

void add_session_commands(Session& session);
// It knows the levels, blocks, players and the like of this session.
Completer completer_for(Session& session);

}  // namespace cinder
