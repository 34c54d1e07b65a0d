// Cascaded shadow maps, for the sun alone. Beyond the last, the light atlas says where the sun shines.
#pragma once

#include "engine/mesh/chunk_mesh.hpp"
#include "engine/render/shapes.hpp"

namespace cinder {

class SunShadows {
public:
    static constexpr std::array<float, 2> cascade_radii = {14, 56};

    static Result<SunShadows> load(const Path& assets);

    // Before the scene is begun. `figures` must have all their faces.
    void draw(const Camera& camera, std::span<const std::shared_ptr<const ChunkMesh>> meshes,
              const BlockTextures& textures, const Shapes& figures);
    void use_in(const Shader& shader, int unit) const;

private:
    struct Caster {
        std::shared_ptr<const ChunkMesh> mesh;
        QuadBuffer corners{sizeof(glm::u8vec4), {{3, GL_UNSIGNED_BYTE}}};
        std::size_t quads = 0;
    };

    explicit SunShadows(Shader shader) : shader_(std::move(shader)) {}
    void make_maps();
    void follow(std::span<const std::shared_ptr<const ChunkMesh>> meshes, const BlockTextures& textures);

    Shader shader_;
    std::optional<Texture> maps_;  // Not made until they are needed.
    Framebuffer frame_;
    std::array<glm::mat4, cascade_radii.size()> views_{};
    std::map<const ChunkMesh*, Caster> casters_;
    QuadBuffer figures_{sizeof(ShapeVertex), {{3}}};
    QuadIndices indices_;
};

}  // namespace cinder
