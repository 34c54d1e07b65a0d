// The colours of each sky.
#pragma once

#include "engine/render/shapes.hpp"
#include "game/level/level.hpp"

namespace cinder {

// A nebula takes the colours of the level's sources, the nearer to `eye` the more.
Atmosphere atmosphere_of(const LevelSettings& settings, const Entities& entities, glm::dvec3 eye);

// Dust that drifts under a nebula. `is_outdoors` is asked about each mote's cell.
void add_motes(Shapes& specks, const Nebula& nebula, double seconds,
               const std::function<bool(glm::ivec3)>& is_outdoors);

}  // namespace cinder
