// The commands that start, find, share and leave games. Names that are not known here go to the server.
#pragma once

#include "game/apps/session.hpp"

namespace cinder {

void add_session_commands(Session& session);

}  // namespace cinder
