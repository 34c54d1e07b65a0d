// The one ray: for bolts, sparks, lines of sight and the editor's cursor.
#pragma once

#include "engine/voxel/solids.hpp"

namespace cinder {

// Something other than a block that can stop a ray.
struct Obstacle {
    glm::dvec3 min{0};
    glm::dvec3 max{0};
    int id = 0;
};

struct RayHit {
    glm::ivec3 block{0};   // For anything but a block, the cell just behind the point.
    glm::ivec3 normal{0};  // Zero if the ray started inside.
    glm::dvec3 point{0};
    double distance = 0;
    std::optional<int> obstacle;
};

// The first solid block or obstacle on the segment. Where the segment crosses an edge or a corner, every
// block that meets there counts, so that nothing slips between two blocks that only touch.
std::optional<RayHit> sweep_ray(const Solids& solids, glm::dvec3 from, glm::dvec3 offset,
                                std::span<const Obstacle> obstacles = {});

inline bool in_sight(const Solids& solids, glm::dvec3 from, glm::dvec3 to) {
    return !sweep_ray(solids, from, to - from);
}

}  // namespace cinder
