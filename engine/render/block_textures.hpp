// The pictures of all kinds of block, in one mipmapped array texture.
#pragma once

#include "engine/mesh/quads.hpp"
#include "engine/render/gl.hpp"

namespace cinder {

// Alpha is opacity for a kind that is not opaque. For the rest it is glow, from NAME_neon.png.
class BlockTextures {
public:
    static Result<BlockTextures> load(const Path& folder, const BlockKinds& kinds);

    [[nodiscard]] int layer(KindId kind, int face) const {
        return layers_[kind][axes_of(face).normal == 1 ? 1 : 0];
    }
    void bind(int unit) const { bind_texture(unit, array_, GL_TEXTURE_2D_ARRAY); }

private:
    Texture array_;
    std::vector<std::array<int, 2>> layers_;  // For each kind: its sides, and its top and bottom.
};

}  // namespace cinder
