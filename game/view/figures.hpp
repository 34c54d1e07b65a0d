// Players and their blasters, built from boxes.
#pragma once

#include "engine/mesh/scenery.hpp"
#include "engine/render/shapes.hpp"
#include "game/sim/player_history.hpp"

namespace cinder {

// Own shots are cool and everybody else's are hot, so that danger is told at a glance.
inline glm::vec3 bolt_colour(bool own) {
    return own ? glm::vec3(0.15f, 0.85f, 1.0f) : glm::vec3(1.0f, 0.22f, 0.08f);
}

// From the eye: right, up and back.
inline const glm::vec3 muzzle_offset(0.27f, -0.23f, -0.92f);

// The light at the corners of a box, so that a figure half in a doorway is half lit.
struct FigureLight {
    glm::vec3 low{0};  // Relative to the camera.
    glm::vec3 high{1};
    std::array<glm::vec4, 8> corners{};  // As Scenery::light_at gives them, in the order of a Box.
    glm::vec3 sun_colour{0};

    // The box must be clear of blocks, or light from beyond a wall would reach into it.
    static FigureLight sample(Scenery& scenery, glm::dvec3 low, glm::dvec3 high, glm::dvec3 camera);
    [[nodiscard]] glm::vec3 on_surface(glm::vec3 point, glm::vec3 normal) const;
};

// `colour` is the roster's. `stride` is how far the player has walked, in blocks.
void add_figure(Shapes& bodies, Shapes& outlines, std::size_t colour, const Pose& pose, double stride,
                const FigureLight& light);
// `sway` moves it, in the camera's own axes.
void add_held_blaster(Shapes& shapes, glm::vec3 sway, const FigureLight& light);

}  // namespace cinder
