// Keeps daylight fog, and the sky that ends the view, out of halls and tunnels that no daylight reaches.
#pragma once

#include "engine/mesh/scenery.hpp"
#include "engine/render/sky.hpp"

namespace cinder {

Atmosphere sheltered(Atmosphere atmosphere, const World& world, Scenery& scenery, const Camera& camera);

}  // namespace cinder
