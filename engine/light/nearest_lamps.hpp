// The few lamps from which surfaces near a point take their glints.
#pragma once

#include "engine/light/flood.hpp"

namespace cinder {

// The most telling first. The last ones fade out, so that none pops when another takes its place.
std::vector<Lamp> nearest_lamps(const World& world, std::span<const Lamp> moving, glm::dvec3 point,
                                std::size_t count);

}  // namespace cinder
