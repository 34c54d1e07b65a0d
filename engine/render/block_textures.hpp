// The pictures of all kinds of block, and of models, in mipmapped array textures.
#pragma once

#include "engine/mesh/quads.hpp"
#include "engine/render/gl.hpp"

namespace cinder {

// How distant pictures are smoothed. Each costs more than the last, and without a GPU far more.
enum class Filtering : std::uint8_t { nearest, trilinear, anisotropic };

// Alpha is opacity for a kind that is not opaque. For the rest it is glow, from NAME_neon.png.
class BlockTextures {
public:
    struct Picture {
        int layer = 0;
        bool is_opaque = true;
        glm::vec3 mean_colour{0};
        bool is_blank = false;  // All white and with no glow, so that there is no need to read it.
    };

    static Result<BlockTextures> load(const Path& folder, const BlockKinds& kinds,
                                      std::span<const std::string_view> model_pictures);

    [[nodiscard]] const Picture& picture(KindId kind, int face) const {
        return pictures_[kind][axes_of(face).normal == 1 ? 1 : 0];
    }
    // By its place in the list that was given.
    [[nodiscard]] int model_layer(std::size_t index) const { return model_layers_[index]; }
    void bind(int unit, Filtering filtering) const;
    // In the same layers: a normal from NAME_normal.png, and in alpha NAME_rough.png. Without them it is
    // flat, and as rough as its kind says.
    void bind_surfaces(int unit) const;

private:
    Texture array_;
    Texture surfaces_;
    std::vector<int> model_layers_;
    std::vector<std::array<Picture, 2>> pictures_;  // For each kind: its sides, and its top and bottom.
};

}  // namespace cinder
