// Where a player can get to from one cell, read straight from the live blocks.
#pragma once

#include "engine/voxel/world.hpp"
#include "game/sim/machines.hpp"
#include "game/sim/rules.hpp"

namespace cinder {

enum class Gait : std::uint8_t { walk, leap, climb, launch, portal, ride_out, ride_home };

struct Move {
    glm::ivec3 cell{0};  // That the feet end up in.
    Gait gait = Gait::walk;
    float cost = 0;         // About the blocks that could be run in the same time.
    EntityId platform = 0;  // For a ride.
};

// Fills `moves`, which must be empty.
void find_moves(const World& world, const Machines& machines, const Rules& rules, glm::ivec3 from,
                bool came_by_portal, std::vector<Move>& moves);
// Whether a player can run straight from one point to another on the same level, with ground all the way.
bool is_clear_run(const World& world, const Machines& machines, glm::dvec3 from, glm::dvec3 to);
// The cells that the feet of those on top of it are in.
Box deck_of(const Mover& platform, bool far_end);

}  // namespace cinder
