// Doors, platforms, pads and teleporters, as players see them.
#pragma once

#include "engine/mesh/scenery.hpp"
#include "engine/render/loose_blocks.hpp"
#include "engine/render/shapes.hpp"
#include "game/client/client.hpp"

namespace cinder {

class Machinery {
public:
    void add_movers(LooseBlocks& blocks, const Client& client, const Camera& camera, Scenery& scenery);
    // The lamps that movers are partly made of.
    static void add_lights(std::vector<Lamp>& lamps, const Client& client);

private:
    struct Model {
        BlockDiff blocks;
        std::vector<LooseFace> faces;
    };

    std::map<EntityId, Model> models_;
};

glm::vec3 portal_colour(EntityKind kind);
void add_portal(Shapes& solids, Shapes& glows, const Entity& portal, double seconds);

}  // namespace cinder
