// Instanced blades on the tops of blocks that have them. They read their light from the atlas.
#pragma once

#include "engine/render/light_atlas.hpp"
#include "engine/render/sky.hpp"

namespace cinder {

struct GrassStyle {
    int blades = 0;   // On a block.
    float reach = 0;  // Blocks.
    double seconds = 0;
};

class GrassRenderer {
public:
    static Result<GrassRenderer> load(const Path& assets);

    // For each chunk in view.
    void add(const ChunkMesh& mesh, const AtlasSlot& slot, const BlockKinds& kinds, const Camera& camera,
             float reach);
    // All that was added.
    void draw(const Camera& camera, const Atmosphere& atmosphere, const GrassStyle& style);

private:
    struct Tuft {
        glm::i16vec4 cell;
        glm::u16vec2 texel;
        Texel tint;
    };

    explicit GrassRenderer(Shader shader);

    Shader shader_;
    QuadBuffer buffer_;
    std::map<const AtlasPage*, std::vector<Tuft>> tufts_;
};

}  // namespace cinder
