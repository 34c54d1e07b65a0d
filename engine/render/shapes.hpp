// Things in the scene that are not blocks, gathered afresh each frame: boxes, glows and lines.
#pragma once

#include "engine/render/block_textures.hpp"
#include "engine/render/draw_state.hpp"
#include "engine/render/sky.hpp"

namespace cinder {

struct ShapeVertex {
    glm::vec3 position;  // Relative to the camera.
    glm::vec4 colour;    // Premultiplied; with an alpha of 0 it only adds light.
    glm::vec2 fade;      // The colour fades to nothing as this reaches length 1.
    glm::u8vec4 skin{0};
};

// What a box is covered with.
struct Skin {
    std::size_t picture = 0;  // Among the models' pictures.
    glm::vec3 colour{1};
    glm::vec3 glow{0};  // Where its picture glows.
};

// Boxes go in one of their own, and so do specks; everything else can share.
class Shapes {
public:
    // Without `textures`, boxes have all their faces and no pictures, for shadows.
    explicit Shapes(const Camera& camera, const BlockTextures* textures = nullptr)
        : camera_(camera), textures_(textures) {}

    // `transform` places a cube from -0.5 to 0.5, relative to the camera. light_at(point, normal) lights each
    // corner of each face.
    template <class LightAt>
    void add_box(const glm::mat4& transform, const Skin& skin, LightAt light_at) {
        for (int face = 0; face < face_count; ++face) {
            const std::optional<glm::vec3> normal = add_face(transform, face, skin);
            for (ShapeVertex& corner : std::span(vertices_).last(normal && textures_ ? 4 : 0)) {
                const glm::vec3 light = light_at(corner.position, *normal);
                corner.colour = {skin.colour * light, std::max(brightest(light), 1e-4f)};
            }
        }
    }
    // It shows in the skin's colour whatever the light.
    void add_bright_box(const glm::mat4& transform, const Skin& skin);

    // A square dot of light, which is far cheaper than a glow.
    void add_speck(glm::dvec3 point, float size_pixels, glm::vec3 colour) {
        vertices_.push_back({camera_.relative(point), {colour, 0}, {size_pixels, 0}});
    }
    // The part of a round stain that lies on one face of a block.
    void add_stain(glm::ivec3 block, int face, glm::dvec3 centre, double radius, glm::vec4 colour);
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

    // Gives its normal, unless it is turned away and left out.
    std::optional<glm::vec3> add_face(const glm::mat4& transform, int face, const Skin& skin);

    const Camera& camera_;
    const BlockTextures* textures_;
    std::vector<ShapeVertex> vertices_;
};

class ShapeRenderer {
public:
    static Result<ShapeRenderer> load(const Path& assets);

    enum class Kind : std::uint8_t { soft, boxes, specks };

    // For boxes, the world's pictures must be bound.
    void draw(const Shapes& shapes, Kind kind, const DrawState& pass, const Atmosphere& atmosphere);
    // For what is held in the hand, which must not sink into a wall.
    void draw_in_front(const Shapes& shapes, Kind kind, const DrawState& pass, const Atmosphere& atmosphere);

private:
    explicit ShapeRenderer(ShaderFamily shaders);

    ShaderFamily shaders_;  // A kind is its own mix.
    QuadBuffer vertices_;
    QuadIndices indices_;
};

}  // namespace cinder
