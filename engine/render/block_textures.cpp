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

// A missing file gives `otherwise` all over.
Result<Image> load_optional(const Path& path, glm::u8vec4 otherwise) {
    return file_exists(path) ? load_square(path)
                             : Image{glm::ivec2(picture_side),
                                     std::vector(std::size_t{picture_side} * picture_side, otherwise)};
}

Result<Image> with_alpha_from(Result<Image> image, const Result<Image>& grey) {
    CINDER_TRY(image);
    CINDER_TRY(grey);
    for (std::size_t i = 0; i < image->pixels.size(); ++i) image->pixels[i].a = grey->pixels[i].r;
    return image;
}

struct Layers {
    Path folder;
    std::map<std::pair<std::string, bool>, BlockTextures::Picture> loaded;
    std::vector<glm::u8vec4> pixels;
    std::vector<glm::u8vec4> surfaces;

    Result<BlockTextures::Picture> add(const std::string& name, bool opaque) {
        const auto [entry, is_new] = loaded.try_emplace(
            {name, opaque}, BlockTextures::Picture{static_cast<int>(loaded.size()), opaque});
        BlockTextures::Picture& picture = entry->second;
        if (!is_new) return picture;
        const auto path = [&](const char* ending) { return folder / (name + ending); };
        auto image = load_square(path(".png"));
        if (opaque) image = with_alpha_from(image, load_optional(path("_neon.png"), glm::u8vec4(0)));
        CINDER_TRY(image);
        const auto surface = with_alpha_from(load_optional(path("_normal.png"), {128, 128, 255, 255}),
                                             load_optional(path("_rough.png"), glm::u8vec4(128)));
        CINDER_TRY(surface);
        pixels.insert(pixels.end(), image->pixels.begin(), image->pixels.end());
        surfaces.insert(surfaces.end(), surface->pixels.begin(), surface->pixels.end());
        for (const glm::vec3 pixel : image->pixels)
            picture.mean_colour += pixel / (255.0f * picture_side * picture_side);
        picture.is_blank =
            std::ranges::count(image->pixels, glm::u8vec4(255, 255, 255, 0)) == std::ssize(image->pixels);
        return picture;
    }
};

void fill_array(const Texture& array, const std::vector<glm::u8vec4>& pixels) {
    bind_texture(0, array, GL_TEXTURE_2D_ARRAY);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, picture_side, picture_side,
                 static_cast<GLsizei>(pixels.size()) / (picture_side * picture_side), 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels.data());
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

}  // namespace

Result<BlockTextures> BlockTextures::load(const Path& folder, const BlockKinds& kinds,
                                          std::span<const std::string_view> model_pictures) {
    BlockTextures textures;
    textures.pictures_.resize(kinds.all().size());
    Layers layers{folder};
    for (std::size_t id = air_kind + 1; id < kinds.all().size(); ++id) {
        const BlockKind& kind = kinds.all()[id];
        for (const int top : {0, 1})
            CINDER_TRY(layers.add(top == 1 ? kind.top_texture : kind.texture, kind.opaque)
                           .map([&](const Picture& picture) { textures.pictures_[id][top] = picture; }));
    }
    for (const std::string_view name : model_pictures)
        CINDER_TRY(layers.add(std::string(name), true).map([&](const Picture& picture) {
            textures.model_layers_.push_back(picture.layer);
        }));
    if (layers.loaded.size() > most_pictures)
        return fail("the blocks are past the limit of {} pictures", most_pictures);
    fill_array(textures.surfaces_, layers.surfaces);
    fill_array(textures.array_, layers.pixels);
    return textures;
}

void BlockTextures::bind_surfaces(int unit) const {
    bind_texture(unit, surfaces_, GL_TEXTURE_2D_ARRAY);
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
