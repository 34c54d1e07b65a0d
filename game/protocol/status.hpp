// The `status` command, which a server and a client each answer from what they know.
#pragma once

#include "game/protocol/messages.hpp"
#include "game/sim/rules.hpp"

namespace cinder {

struct Status {
    bool connected = false;
    Mode mode = Mode::play;
    Tick tick = 0;
    int corrections = 0;
    Roster roster;
    PlayerStates players;
    std::size_t bolts = 0;
    MatchMode match_mode = MatchMode::deathmatch;
    MatchState match;
};

void add_status_query(Console& console, const std::function<Status()>& status);

}  // namespace cinder
