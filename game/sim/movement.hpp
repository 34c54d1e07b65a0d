// The one function that moves a player, for the server and for prediction alike.
#pragma once

#include "game/sim/machines.hpp"
#include "game/sim/rules.hpp"
#include "game/sim/shots.hpp"

namespace cinder {

// Nobody gets farther from the origin than this, on any axis.
constexpr int farthest_mm = (world_reach + 256) * mm_per_block;

// One tick. Returns the shot, if the input fired one.
std::optional<Launch> step_player(PlayerId id, PlayerState& player, const Input& input, const World& world,
                                  const Rules& rules, const Machines& machines = {});

}  // namespace cinder
