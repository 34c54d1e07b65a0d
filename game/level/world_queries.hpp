// The world.* commands, which a server and a client each answer from their own copy.
#pragma once

#include "engine/console/console.hpp"
#include "engine/voxel/world.hpp"
#include "game/level/entity.hpp"

namespace cinder {

Result<> check_in_world(glm::dvec3 position);

// `world` gives null while there is none.
void add_world_queries(Console& console, const std::function<const World*()>& world);
void add_entity_query(Console& console, const std::function<const Entities*()>& entities);

}  // namespace cinder
