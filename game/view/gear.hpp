// Weapons, pickups and flags.
#pragma once

#include "game/client/preferences.hpp"
#include "game/sim/events.hpp"
#include "game/view/painter.hpp"

namespace cinder {

// Own blaster shots are cool and everybody else's are hot, so that danger is told at a glance.
glm::vec3 shot_colour(ShotKind kind, bool own);
glm::vec3 item_colour(EntityKind kind, const TeamColours& teams = {});

// Placed from its muzzle.
std::span<const Part> parts_of(Weapon weapon);
// `place` is of the foot, relative to the camera.
void add_item(Shapes& shapes, EntityKind kind, glm::vec3 place, double seconds, const FigureLight& light,
              const TeamColours& teams);

}  // namespace cinder
