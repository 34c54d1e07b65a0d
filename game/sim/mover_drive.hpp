// Sets doors and platforms off. Only the server runs this.
#pragma once

#include "game/sim/fight.hpp"

namespace cinder {

// A door opens for whoever walks near, and shuts once nobody has been near for its waiting time. A platform
// goes to and fro; in creation mode, only while somebody walks.
void drive_movers(Fight& fight);
void bring_movers_home(Fight& fight);

}  // namespace cinder
