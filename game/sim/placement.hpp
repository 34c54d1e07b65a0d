// Where players are put: on spawning, and when blocks would bury them.
#pragma once

#include <random>

#include "game/sim/fight.hpp"

namespace cinder {

// Any spawn that no enemy sees or is near will do; failing that, the farthest from them all.
// With flags, a team keeps to its own half if it can.
Spawn choose_spawn(const Fight& fight, PlayerId id, std::mt19937& random);
// The nearest place where a standing player fits: close by if there is one, and else straight up.
glm::ivec3 nearest_room(const Solids& solids, glm::ivec3 feet_mm);
bool has_ground_below(const World& world, glm::ivec3 feet_mm);

}  // namespace cinder
