#include "engine/render/shapes.hpp"

namespace cinder {
namespace {

// At right angles to both, or `otherwise` if they are parallel.
glm::vec3 across(glm::vec3 a, glm::vec3 b, glm::vec3 otherwise) {
    const glm::vec3 normal = glm::cross(a, b);
    return glm::length(normal) > 1e-7f ? glm::normalize(normal) : otherwise;
}

}  // namespace

void Shapes::add_quad(glm::vec3 centre, glm::vec3 half_u, glm::vec3 half_v, glm::vec4 colour, float fade) {
    for (const glm::vec2 corner : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(1, 1), glm::vec2(-1, 1)}) {
        vertices_.push_back({centre + half_u * corner.x + half_v * corner.y, colour, corner * fade});
    }
}

void Shapes::add_glow(glm::dvec3 from, glm::dvec3 to, float radius, glm::vec3 colour) {
    const glm::vec3 centre = camera_.relative((from + to) / 2.0);
    const glm::vec3 half_length = (to - from) / 2.0;
    const glm::vec3 side = across(half_length, centre, camera_.axes()[0]);
    // Seen end on, it must still be a round spot.
    const glm::vec3 onward = across(centre, side, camera_.axes()[1]);
    add_quad(centre, half_length + onward * radius, side * radius, glm::vec4(colour, 0), 1);
}

void Shapes::add_puff(glm::dvec3 centre, float radius, glm::vec3 colour, float opacity) {
    add_quad(camera_.relative(centre), camera_.axes()[0] * radius, camera_.axes()[1] * radius,
             glm::vec4(colour, 1) * opacity, 1);
}

void Shapes::add_line(glm::dvec3 from, glm::dvec3 to, float width_pixels, glm::vec4 from_colour,
                      glm::vec4 to_colour) {
    // Drawn a little toward the camera, a line shows on the very surface that it lies in.
    constexpr float nearer = 0.985f;
    const glm::vec3 a = camera_.relative(from) * nearer;
    const glm::vec3 b = camera_.relative(to) * nearer;
    const glm::vec3 side = across(b - a, a, camera_.axes()[0]) * (width_pixels * camera_.pixel_size() / 2);
    vertices_.push_back({a - side * glm::length(a), from_colour, {0, 0}});
    vertices_.push_back({a + side * glm::length(a), from_colour, {0, 0}});
    vertices_.push_back({b + side * glm::length(b), to_colour, {0, 0}});
    vertices_.push_back({b - side * glm::length(b), to_colour, {0, 0}});
}

void Shapes::add_box_edges(glm::dvec3 min, glm::dvec3 max, float width_pixels, glm::vec4 colour) {
    const auto corner = [&](glm::ivec3 which) { return glm::mix(min, max, glm::dvec3(which)); };
    for (int axis = 0; axis < 3; ++axis) {
        for (const glm::ivec3 start : Box{glm::ivec3(0), 2 - along(axis)})
            add_line(corner(start), corner(start + along(axis)), width_pixels, colour, colour);
    }
}

Result<ShapeRenderer> ShapeRenderer::load(const Path& assets) {
    auto shader = Shader::load(assets / "shaders", "shapes");
    CINDER_TRY(shader);
    return ShapeRenderer(std::move(*shader));
}

ShapeRenderer::ShapeRenderer(Shader shader)
    : shader_(std::move(shader)),
      vertices_(sizeof(ShapeVertex), {{3, GL_FLOAT, offsetof(ShapeVertex, position)},
                                      {4, GL_FLOAT, offsetof(ShapeVertex, colour)},
                                      {2, GL_FLOAT, offsetof(ShapeVertex, fade)}}) {}

void ShapeRenderer::draw(const Shapes& shapes, const DrawState& pass, const Atmosphere& atmosphere) {
    if (shapes.vertices().empty()) return;
    pass.apply();
    use_in_scene(shader_, shapes.camera(), atmosphere);
    vertices_.upload(shapes.vertices(), GL_STREAM_DRAW);
    indices_.draw(vertices_, {0, shapes.vertices().size() / 4});
}

void ShapeRenderer::draw_in_front(const Shapes& shapes, const DrawState& pass, const Atmosphere& atmosphere) {
    glDepthRange(0, 0.05);
    draw(shapes, pass, atmosphere);
    glDepthRange(0, 1);
}

}  // namespace cinder
