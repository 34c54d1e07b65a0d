#include "engine/render/block_textures.hpp"

#include <algorithm>
#include <map>

namespace cinder {
namespace {

constexpr int picture_side = 32;
constexpr std::size_t most_pictures = 256;

Result<Image> load_square(const Path& path) {
    auto image = load_png(path);
    if (image && image->size != glm::ivec2(picture_side))
        return fail("{0} must be {1} x {1} pixels", path.string(), picture_side);
    return image;
}

Result<Image> load_picture(const Path& folder, const std::string& name, bool opaque) {
    auto picture = load_square(folder / (name + ".png"));
    if (!picture || !opaque) return picture;
    const Path neon_path = folder / (name + "_neon.png");
    const auto neon = file_exists(neon_path) ? load_square(neon_path) : Image();
    CINDER_TRY(neon);
    for (std::size_t i = 0; i < picture->pixels.size(); ++i)
        picture->pixels[i].a = neon->pixels.empty() ? 0 : neon->pixels[i].r;
    return picture;
}

}  // namespace

Result<BlockTextures> BlockTextures::load(const Path& folder, const BlockKinds& kinds) {
    BlockTextures textures;
    textures.pictures_.resize(kinds.all().size());
    std::map<std::pair<std::string, bool>, Picture> loaded;
    std::vector<glm::u8vec4> pixels;
    for (std::size_t id = air_kind + 1; id < kinds.all().size(); ++id) {
        const BlockKind& kind = kinds.all()[id];
        for (const int top : {0, 1}) {
            const std::string& name = top == 1 ? kind.top_texture : kind.texture;
            const auto [entry, is_new] = loaded.try_emplace(
                {name, kind.opaque}, Picture{static_cast<int>(loaded.size()), kind.opaque});
            if (is_new) {
                const auto image = load_picture(folder, name, kind.opaque);
                CINDER_TRY(image);
                pixels.insert(pixels.end(), image->pixels.begin(), image->pixels.end());
                for (const glm::vec3 pixel : image->pixels)
                    entry->second.mean_colour += pixel / (255.0f * picture_side * picture_side);
                entry->second.is_blank = std::ranges::count(image->pixels, glm::u8vec4(255, 255, 255, 0)) ==
                                         std::ssize(image->pixels);
            }
            textures.pictures_[id][top] = entry->second;
        }
    }
    if (loaded.size() > most_pictures)
        return fail("the blocks are past the limit of {} pictures", most_pictures);

    textures.bind(0, Filtering::nearest);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, picture_side, picture_side,
                 static_cast<GLsizei>(loaded.size()), 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return textures;
}

void BlockTextures::bind(int unit, Filtering filtering) const {
    const bool nearest = filtering == Filtering::nearest;
    bind_texture(unit, array_, GL_TEXTURE_2D_ARRAY);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    nearest ? GL_NEAREST_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    // Without filtering, texels the size of a pixel still crawl, so the coarser level comes in early.
    glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_LOD_BIAS, nearest ? 0.3f : 0);
    if (GLAD_GL_EXT_texture_filter_anisotropic == 0) return;
    glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                    filtering == Filtering::anisotropic ? 8 : 1);
}

}  // namespace cinder
