// Things in the scene that are not blocks, gathered afresh each frame: boxes, glows and lines.
#pragma once

#include "engine/render/draw_state.hpp"
#include "engine/render/sky.hpp"

namespace cinder {

struct ShapeVertex {
    glm::vec3 position;  // Relative to the camera.
    glm::vec4 colour;    // Premultiplied; with an alpha of 0 it only adds light.
    glm::vec2 fade;      // The colour fades to nothing as this reaches length 1.
};

class Shapes {
public:
    explicit Shapes(const Camera& camera) : camera_(camera) {}

    // `transform` places a cube from -0.5 to 0.5, relative to the camera. colour_of(point, normal) shades
    // each corner of each face.
    template <class ColourOf>
    void add_box(const glm::mat4& transform, ColourOf colour_of) {
        for (int axis = 0; axis < 3; ++axis) {
            for (const float side : {-0.5f, 0.5f}) {
                const glm::vec3 out = transform[axis] * side;
                const glm::vec3 normal = glm::normalize(out);
                add_quad(glm::vec3(transform[3]) + out, transform[(axis + 1) % 3] * side,
                         transform[(axis + 2) % 3] * 0.5f, glm::vec4(0), 0);
                for (ShapeVertex& corner : std::span(vertices_).last(4))
                    corner.colour = glm::vec4(colour_of(corner.position, normal), 1);
            }
        }
    }

    // A soft spot of light that faces the camera, stretched from one point to the other.
    void add_glow(glm::dvec3 from, glm::dvec3 to, float radius, glm::vec3 colour);
    // A soft round patch that faces the camera and hides what is behind it. An opacity above 1 widens its
    // solid heart.
    void add_puff(glm::dvec3 centre, float radius, glm::vec3 colour, float opacity);
    void add_line(glm::dvec3 from, glm::dvec3 to, float width_pixels, glm::vec4 from_colour,
                  glm::vec4 to_colour);

    void add_box_edges(glm::dvec3 min, glm::dvec3 max, float width_pixels, glm::vec4 colour);

    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] const std::vector<ShapeVertex>& vertices() const { return vertices_; }

private:
    void add_quad(glm::vec3 centre, glm::vec3 half_u, glm::vec3 half_v, glm::vec4 colour, float fade);

    const Camera& camera_;
    std::vector<ShapeVertex> vertices_;
};

class ShapeRenderer {
public:
    static Result<ShapeRenderer> load(const Path& assets);

    void draw(const Shapes& shapes, const DrawState& pass, const Atmosphere& atmosphere);
    // For what is held in the hand, which must not sink into a wall.
    void draw_in_front(const Shapes& shapes, const DrawState& pass, const Atmosphere& atmosphere);

private:
    explicit ShapeRenderer(Shader shader);

    Shader shader_;
    QuadBuffer vertices_;
    QuadIndices indices_;
};

}  // namespace cinder
