#include "engine/render/loose_blocks.hpp"

#include "engine/render/draw_state.hpp"

namespace cinder {

Result<LooseBlocks> LooseBlocks::load(const Path& assets, std::shared_ptr<const BlockTextures> textures) {
    auto shader = Shader::load(assets / "shaders", "loose");
    CINDER_TRY(shader);
    return LooseBlocks(std::move(*shader), std::move(textures));
}

LooseBlocks::LooseBlocks(Shader shader, std::shared_ptr<const BlockTextures> textures)
    : shader_(std::move(shader)),
      textures_(std::move(textures)),
      buffer_(sizeof(Vertex), {{3, GL_FLOAT, offsetof(Vertex, position)},
                               {4, GL_FLOAT, offsetof(Vertex, picture)},
                               {4, GL_FLOAT, offsetof(Vertex, tint)},
                               {3, GL_FLOAT, offsetof(Vertex, light)}}) {}

void LooseBlocks::add(std::span<const LooseFace> faces, glm::dvec3 shift, const Camera& camera, float opacity,
                      const std::function<glm::vec3(glm::dvec3, glm::ivec3)>& light_at) {
    // A door that slides into a wall must lose to the wall's own faces.
    const float nearness = opacity < 1 ? 0.995f : 1.001f;
    for (const auto& [cells, face, block] : faces) {
        const FaceAxes axes = axes_of(face);
        const glm::ivec3 normal = normal_of(face);
        const glm::ivec3 corner = cells.min + glm::max(normal, 0);
        if (glm::dot(camera.relative(glm::dvec3(corner) + shift), glm::vec3(normal)) >= 0) continue;
        const BlockTextures::Picture& picture = textures_->picture(block.kind(), face);
        for (const glm::ivec2 step :
             {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(1, 1), glm::ivec2(0, 1)}) {
            const glm::ivec3 at = corner + (along(axes.u, step.x) + along(axes.v, step.y)) * cells.size();
            (opacity < 1 || !picture.is_opaque ? see_through_ : solid_)
                .push_back({camera.relative(glm::dvec3(at) + shift) * nearness,
                            {at[axes.u], -at[axes.v], picture.layer, picture.is_opaque ? 0 : 1},
                            {block.tint().unit(), opacity},
                            light_at(glm::dvec3(at) + shift, normal)});
        }
    }
}

void LooseBlocks::draw_solid(const Camera& camera, const Atmosphere& atmosphere) {
    DrawState{.write_depth = true}.apply();
    draw(solid_, camera, atmosphere);
}

void LooseBlocks::draw_see_through(const Camera& camera, const Atmosphere& atmosphere) {
    glow_pass.apply();
    draw(see_through_, camera, atmosphere);
}

// The world's pictures are bound already.
void LooseBlocks::draw(std::vector<Vertex>& vertices, const Camera& camera, const Atmosphere& atmosphere) {
    if (vertices.empty()) return;
    use_in_scene(shader_, camera, atmosphere);
    buffer_.upload(vertices, GL_STREAM_DRAW);
    indices_.draw(buffer_, {0, vertices.size() / 4});
    vertices.clear();
}

}  // namespace cinder
