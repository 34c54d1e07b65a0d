// A player's hands for one tick: changing weapon, guarding and firing. Like movement, it is predicted.
#pragma once

#include "game/sim/shots.hpp"

namespace cinder {

bool can_fire(const Body& body, ShotKind kind, const Rules& rules);
bool can_wield(const Body& body, Weapon weapon, const Rules& rules);
void spend_stamina(Body& body, int amount);

std::optional<Launch> use_arms(PlayerId id, Body& body, const Input& input, const Rules& rules);

}  // namespace cinder
