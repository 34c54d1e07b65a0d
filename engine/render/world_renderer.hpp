// Draws the chunks that Scenery has made ready.
#pragma once

#include "engine/mesh/scenery.hpp"
#include "engine/render/block_textures.hpp"
#include "engine/render/light_atlas.hpp"
#include "engine/render/sky.hpp"

namespace cinder {

class WorldRenderer {
public:
    static Result<WorldRenderer> load(const Path& assets, std::shared_ptr<const BlockTextures> textures);

    void apply(std::span<const SurfaceUpdate> updates);
    // Near to far, leaving out chunks outside the view and faces that point away.
    void draw_opaque(const Camera& camera, const Atmosphere& atmosphere);
    // Far to near, after draw_opaque and everything else that is solid.
    void draw_glass(const Camera& camera, const Atmosphere& atmosphere);

private:
    struct GpuChunk {
        std::shared_ptr<const ChunkMesh> mesh;
        QuadBuffer vertices;
        std::unique_ptr<AtlasSlot> slot;
    };

    WorldRenderer(Shader opaque, Shader glass, std::shared_ptr<const BlockTextures> textures);
    GpuChunk upload(std::shared_ptr<const ChunkMesh> mesh);
    void begin(const Shader& shader, const Camera& camera, const Atmosphere& atmosphere);
    void draw(const Shader& shader, const Camera& camera, const GpuChunk& chunk,
              std::span<const QuadRange> ranges);

    Shader opaque_shader_;
    Shader glass_shader_;
    std::shared_ptr<const BlockTextures> textures_;
    LightAtlas atlas_;
    QuadIndices indices_;
    ChunkMap<GpuChunk> chunks_;
    std::vector<const GpuChunk*> in_view_;
    const AtlasPage* bound_page_ = nullptr;
};

}  // namespace cinder
