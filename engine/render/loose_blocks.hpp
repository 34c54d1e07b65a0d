// Draws loose faces with their pictures, gathered afresh each frame.
#pragma once

#include <functional>

#include "engine/mesh/loose_faces.hpp"
#include "engine/render/block_textures.hpp"
#include "engine/render/sky.hpp"

namespace cinder {

class LooseBlocks {
public:
    static Result<LooseBlocks> load(const Path& assets, std::shared_ptr<const BlockTextures> textures);

    // `light_at(point, normal)` is asked for each corner. Below an opacity of 1 they are drawn a little
    // toward the camera, to show on top of the blocks that they would replace.
    void add(std::span<const LooseFace> faces, glm::dvec3 shift, const Camera& camera, float opacity,
             const std::function<glm::vec3(glm::dvec3, glm::ivec3)>& light_at);
    // Each forgets what it has drawn.
    void draw_solid(const Camera& camera, const Atmosphere& atmosphere);
    void draw_see_through(const Camera& camera, const Atmosphere& atmosphere);

private:
    struct Vertex {
        glm::vec3 position;
        glm::vec4 picture;
        glm::vec4 tint;
        glm::vec3 light;
    };

    LooseBlocks(Shader shader, std::shared_ptr<const BlockTextures> textures);
    void draw(std::vector<Vertex>& vertices, const Camera& camera, const Atmosphere& atmosphere);

    Shader shader_;
    std::shared_ptr<const BlockTextures> textures_;
    QuadBuffer buffer_;
    QuadIndices indices_;
    std::vector<Vertex> solid_;
    std::vector<Vertex> see_through_;
};

}  // namespace cinder
