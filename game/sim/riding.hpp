// What doors and platforms do to a player: they carry and push, and never crush.
#pragma once

#include "game/sim/machines.hpp"

namespace cinder {

// Before the player's own move. `solids` has the movers as they are at `tick`.
void follow_movers(Body& body, const Solids& solids, const Machines& machines, double tick);
// After it.
void find_ride(Body& body, const Machines& machines, double tick);

}  // namespace cinder
