// The colours of each sky.
#pragma once

#include "engine/render/sky.hpp"
#include "game/level/level.hpp"

namespace cinder {

Atmosphere atmosphere_of(const LevelSettings& settings);

}  // namespace cinder
