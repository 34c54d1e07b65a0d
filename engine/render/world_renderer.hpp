// Draws the chunks that Scenery has made ready. Each frame, only the quads that can be seen become vertices,
// and those that need the same shader and atlas page go in one draw call.
#pragma once

#include <map>

#include "engine/mesh/scenery.hpp"
#include "engine/render/block_textures.hpp"
#include "engine/render/grass.hpp"
#include "engine/render/light_atlas.hpp"
#include "engine/render/sky.hpp"
#include "engine/render/sun_shadows.hpp"

namespace cinder {

enum class Shading : std::uint8_t { matte, glints, relief };

// How many lamps each takes glints from.
constexpr std::size_t lamps_for(Shading shading) {
    return shading == Shading::relief ? 12 : shading == Shading::glints ? 4 : 0;
}

struct WorldStyle {
    Culling culling;
    Filtering filtering = Filtering::nearest;
    bool wireframe = false;
    bool light_only = false;
    Shading shading = Shading::matte;
    bool has_shadows = false;  // From draw_shadows().
    std::vector<Lamp> glinting_lamps;
    std::vector<Material> materials;  // By kind.
    GrassStyle grass;
};

struct DrawCounts {
    std::size_t quads = 0;
    std::size_t calls = 0;
};

class WorldRenderer {
public:
    static Result<WorldRenderer> load(const Path& assets, std::shared_ptr<const BlockTextures> textures);

    void apply(std::span<const SurfaceUpdate> updates);
    // Before the scene is begun.
    void draw_shadows(const Camera& camera, const Shapes& figures);
    void draw_opaque(const Camera& camera, const Atmosphere& atmosphere, const WorldStyle& style,
                     const BlockKinds& kinds);
    // After draw_opaque and everything else that is solid.
    void draw_glass(const Camera& camera, const Atmosphere& atmosphere, const WorldStyle& style);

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
        glm::u8vec4 material;
    };

    // A shader leaves out the work that its quads do not need, which counts for much without a GPU.
    using Needs = ShaderFamily::Mix;

    struct Batch {
        Needs needs = 0;
        const AtlasPage* page = nullptr;
        std::vector<VisibleQuad> quads;
        QuadRange range;
    };

    WorldRenderer(ShaderFamily shaders, SunShadows shadows, GrassRenderer grass,
                  std::shared_ptr<const BlockTextures> textures);
    void gather_chunks(const Camera& camera, const WorldStyle& style);
    void gather_batches(const Camera& camera, const WorldStyle& style);
    void add_vertices(const Quad& quad, const GpuChunk& chunk, glm::ivec3 origin, const WorldStyle& style);
    void use_glints(const Shader& shader, const Camera& camera, const WorldStyle& style) const;
    void draw_batches(const Camera& camera, const Atmosphere& atmosphere, const WorldStyle& style,
                      bool glass);

    ShaderFamily shaders_;
    SunShadows shadows_;
    GrassRenderer grass_;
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
