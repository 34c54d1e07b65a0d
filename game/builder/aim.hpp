// What a builder points at.
#pragma once

#include "game/client/client.hpp"

namespace cinder {

constexpr double building_reach = 96;

struct Aim {
    glm::dvec3 eye{0};
    glm::dvec3 direction{0, 0, -1};
    std::optional<RayHit> hit;  // Among the blocks.

    // In a level with no blocks it hits a cell in the air, so that the first one can be placed.
    static Aim from(const World& world, glm::dvec3 eye, glm::dvec2 look_degrees);

    // Where it crosses the plane through `point` that is at right angles to the axis.
    [[nodiscard]] std::optional<glm::dvec3> on_plane(glm::dvec3 point, int axis) const;
    // How far from `point`, along the axis, it passes that line most closely.
    [[nodiscard]] std::optional<double> along_line(glm::dvec3 point, int axis) const;
    // Before it meets any block.
    [[nodiscard]] bool meets_mover(const World& world, std::span<const Box> movers_mm) const;
    // The nearest that no block hides.
    [[nodiscard]] std::optional<EntityId> entity_among(const World& world, const Entities& entities) const;
};

// What is drawn round an entity and can be clicked.
Obstacle handle_of(const Entity& entity);

}  // namespace cinder
