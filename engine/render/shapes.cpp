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

std::optional<glm::vec3> Shapes::add_face(const glm::mat4& transform, int face, const Skin& skin) {
    const int axis = face / 2;
    const float side = face % 2 == 0 ? -0.5f : 0.5f;
    const glm::vec3 out = transform[axis] * side;
    const glm::vec3 centre = glm::vec3(transform[3]) + out;
    if (textures_ && glm::dot(centre, out) >= 0) return std::nullopt;
    const glm::vec3 half_u = transform[(axis + 1) % 3] * side;
    const glm::vec3 half_v = transform[(axis + 2) % 3] * 0.5f;
    add_quad(centre, half_u, half_v, {skin.colour, 0}, 1);
    if (!textures_) return out;
    // The longer side spans the picture, so that its pixels stay square.
    const glm::vec2 extent(glm::length(half_u), glm::length(half_v));
    for (ShapeVertex& corner : std::span(vertices_).last(4)) {
        const glm::vec2 place = corner.fade * extent / std::max({extent.x, extent.y, 1e-6f});
        corner.fade = 0.5f - 0.499f * (axis == 0 ? glm::vec2(place.y, place.x * 2 * side) : place);
        corner.skin = {glm::clamp(skin.glow, 0.0f, 1.0f) * 255.0f, textures_->model_layer(skin.picture)};
    }
    return glm::normalize(out);
}

void Shapes::add_bright_box(const glm::mat4& transform, const Skin& skin) {
    for (int face = 0; face < face_count; ++face) add_face(transform, face, skin);
}

void Shapes::add_stain(glm::ivec3 block, int face, glm::dvec3 centre, double radius, glm::vec4 colour) {
    constexpr float nearer = 0.997f;
    const auto [normal, u, v] = axes_of(face);
    const glm::dvec3 corner = block + glm::max(normal_of(face), 0);
    const glm::dvec3 low = glm::clamp(centre - radius, corner, corner + 1.0);
    const glm::dvec3 high = glm::clamp(centre + radius, corner, corner + 1.0);
    for (const glm::bvec2 is_high : {glm::bvec2(false, false), glm::bvec2(true, false),
                                     glm::bvec2(true, true), glm::bvec2(false, true)}) {
        glm::dvec3 point = corner;
        point[u] = (is_high.x ? high : low)[u];
        point[v] = (is_high.y ? high : low)[v];
        vertices_.push_back({camera_.relative(point) * nearer, colour,
                             glm::dvec2(point[u] - centre[u], point[v] - centre[v]) / radius});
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
    return ShaderFamily::load(assets / "shaders", "shapes", {"SKIN", "SPECK"}, {0, 1, 2})
        .map([](ShaderFamily shaders) { return ShapeRenderer(std::move(shaders)); });
}

ShapeRenderer::ShapeRenderer(ShaderFamily shaders)
    : shaders_(std::move(shaders)),
      vertices_(sizeof(ShapeVertex), {{3, GL_FLOAT, offsetof(ShapeVertex, position)},
                                      {4, GL_FLOAT, offsetof(ShapeVertex, colour)},
                                      {2, GL_FLOAT, offsetof(ShapeVertex, fade)},
                                      {4, GL_UNSIGNED_BYTE, offsetof(ShapeVertex, skin)}}) {
    glEnable(GL_PROGRAM_POINT_SIZE);
}

void ShapeRenderer::draw(const Shapes& shapes, Kind kind, const DrawState& pass,
                         const Atmosphere& atmosphere) {
    if (shapes.vertices().empty()) return;
    pass.apply();
    use_in_scene(shaders_[static_cast<ShaderFamily::Mix>(kind)], shapes.camera(), atmosphere);
    vertices_.upload(shapes.vertices(), GL_STREAM_DRAW);
    if (kind != Kind::specks) return indices_.draw(vertices_, {0, shapes.vertices().size() / 4});
    glBindVertexArray(vertices_.layout().name());
    glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(shapes.vertices().size()));
}

void ShapeRenderer::draw_in_front(const Shapes& shapes, Kind kind, const DrawState& pass,
                                  const Atmosphere& atmosphere) {
    glDepthRange(0, 0.05);
    draw(shapes, kind, pass, atmosphere);
    glDepthRange(0, 1);
}

}  // namespace cinder
