// What the blocks do to sound, found with the swept ray.
#pragma once

#include "engine/voxel/swept_ray.hpp"

namespace cinder {

// 0 in plain view, about a third round a corner, and up to 1 behind thick walls.
double muffling_between(const Solids& solids, glm::dvec3 ear, glm::dvec3 source);

// The share of its strength that a sound keeps.
inline double through_walls(double muffling) {
    return 1 - 0.7 * muffling;
}

struct Reverberation {
    double decay_seconds = 0.1;
    double mean_distance = 1;  // To the walls, in blocks.
    double enclosure = 0;      // The share of directions that meet one.
};

Reverberation reverberation_at(const Solids& solids, glm::dvec3 ear);

}  // namespace cinder
