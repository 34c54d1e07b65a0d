// Where a player can get to from one cell, read straight from the live blocks.
#pragma once

#include "engine/voxel/world.hpp"
#include "game/sim/rules.hpp"

namespace cinder {

enum class Gait : std::uint8_t { walk, leap, climb, launch };

struct Move {
    glm::ivec3 cell{0};  // That the feet end up in.
    Gait gait = Gait::walk;
    float cost = 0;  // About the blocks that could be run in the same time.
};

// Appends to `moves`.
void find_moves(const World& world, const Rules& rules, glm::ivec3 from, std::vector<Move>& moves);
// Whether a player can run straight from one point to another on the same level, with ground all the way.
bool is_clear_run(const World& world, glm::dvec3 from, glm::dvec3 to);

}  // namespace cinder
