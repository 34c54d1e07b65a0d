// Draws the chunks that Scenery has made ready. Each frame, only the quads that can be seen become vertices,
// and those that need the same shader and atlas page go in one draw call.
#pragma once

#include <map>

#include "engine/mesh/scenery.hpp"
#include "engine/render/block_textures.hpp"
#include "engine/render/light_atlas.hpp"
#include "engine/render/sky.hpp"

namespace cinder {

struct WorldStyle {
    Culling culling;
    Filtering filtering = Filtering::nearest;
    bool wireframe = false;
    bool light_only = false;
};

struct DrawCounts {
    std::size_t quads = 0;
    std::size_t calls = 0;
};

class WorldRenderer {
public:
    static Result<WorldRenderer> load(const Path& assets, std::shared_ptr<const BlockTextures> textures);

    void apply(std::span<const SurfaceUpdate> updates);
    void draw_opaque(const Camera& camera, const Atmosphere& atmosphere, const WorldStyle& style);
    // After draw_opaque and everything else that is solid.
    void draw_glass(const Camera& camera, const Atmosphere& atmosphere);

    [[nodiscard]] DrawCounts counts() const { return {vertices_.size() / 4, batches_.size()}; }

private:
    struct GpuChunk {
        std::shared_ptr<const ChunkMesh> mesh;
        std::unique_ptr<AtlasSlot> slot;  // Null for a chunk that only hides others.
    };

    struct Vertex {
        glm::i16vec4 corner;  // From the camera's cell; then face * 4 + (1 at the far u) + (2 at the far v).
        glm::u16vec4 lookup;  // The patch in its page, the picture layer, and the quad's size.
        Texel tint;
    };

    // A shader leaves out the work that its quads do not need, which counts for much without a GPU.
    using Needs = unsigned;

    struct Batch {
        Needs needs = 0;
        const AtlasPage* page = nullptr;
        std::vector<VisibleQuad> quads;
        QuadRange range;
    };

    WorldRenderer(std::map<Needs, Shader> shaders, std::shared_ptr<const BlockTextures> textures);
    void gather_batches(const Camera& camera, const WorldStyle& style);
    void add_vertices(const Quad& quad, const GpuChunk& chunk, glm::ivec3 origin, Texel tint);
    void draw_batches(const Camera& camera, const Atmosphere& atmosphere, bool glass);

    std::map<Needs, Shader> shaders_;
    std::shared_ptr<const BlockTextures> textures_;
    LightAtlas atlas_;
    ChunkMap<GpuChunk> chunks_;
    Visibility visibility_;
    std::vector<const GpuChunk*> in_view_;
    std::vector<Batch> batches_;
    std::vector<Vertex> vertices_;
    QuadBuffer buffer_;
    QuadIndices indices_;
};

}  // namespace cinder
