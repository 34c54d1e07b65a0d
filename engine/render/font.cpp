#include "engine/render/font.hpp"

#include <stb_rect_pack.h>
#include <stb_truetype.h>

namespace cinder {

struct Font::Faces {
    struct Face {
        Bytes file;
        stbtt_fontinfo info{};

        Result<> load(const Path& path) {
            auto bytes = read_file(path);
            CINDER_TRY(bytes);
            file = std::move(*bytes);
            if (file.empty() || stbtt_InitFont(&info, file.data(), 0) == 0)
                return fail("{} is not a font", path.string());
            return {};
        }
        [[nodiscard]] int find(char32_t character) const {
            return stbtt_FindGlyphIndex(&info, static_cast<int>(character));
        }
    };

    Face main;
    Face fallback;
    stbrp_context packer{};
    std::array<stbrp_node, atlas_side> packer_nodes{};
};

Result<std::unique_ptr<Font>> Font::load(const Path& folder) {
    auto faces = std::make_unique<Faces>();
    CINDER_TRY(faces->main.load(folder / "main.ttf"));
    CINDER_TRY(faces->fallback.load(folder / "fallback.ttf"));
    return std::unique_ptr<Font>(new Font(std::move(faces)));
}

Font::Font(std::unique_ptr<Faces> faces)
    : faces_(std::move(faces)),
      atlas_(make_texture(glm::ivec2(atlas_side), GL_R8, GL_RED, GL_NEAREST, GL_REPEAT, nullptr)) {
    make_room();
}

Font::~Font() = default;

const Glyph& Font::glyph(char32_t character, int em_pixels) {
    const auto [entry, is_new] = glyphs_.try_emplace(static_cast<std::uint64_t>(em_pixels) << 32 | character);
    if (is_new) entry->second = rasterise(character, em_pixels);
    return entry->second;
}

void Font::make_room() {
    if (!std::exchange(is_full_, false)) return;
    glyphs_.clear();
    stbrp_init_target(&faces_->packer, atlas_side, atlas_side, faces_->packer_nodes.data(), atlas_side);
}

Glyph Font::rasterise(char32_t character, int em_pixels) {
    const bool needs_fallback = faces_->main.find(character) == 0 && faces_->fallback.find(character) != 0;
    const Faces::Face& face = needs_fallback ? faces_->fallback : faces_->main;
    const int index = face.find(character);
    const float scale = stbtt_ScaleForMappingEmToPixels(&face.info, static_cast<float>(em_pixels));

    Glyph glyph;
    stbtt_GetGlyphHMetrics(&face.info, index, &glyph.advance, nullptr);
    glyph.advance = static_cast<int>(std::lround(static_cast<float>(glyph.advance) * scale));
    glm::ivec2 far_corner(0);
    stbtt_GetGlyphBitmapBox(&face.info, index, scale, scale, &glyph.offset.x, &glyph.offset.y, &far_corner.x,
                            &far_corner.y);
    const glm::ivec2 size = far_corner - glyph.offset;
    if (size.x <= 0 || size.y <= 0) return glyph;

    stbrp_rect place{.w = size.x, .h = size.y};
    if (stbrp_pack_rects(&faces_->packer, &place, 1) == 0) {
        is_full_ = true;
        return glyph;
    }
    glyph.atlas_corner = {place.x, place.y};
    glyph.size = size;
    Bytes coverage(static_cast<std::size_t>(size.x) * size.y);
    stbtt_MakeGlyphBitmap(&face.info, coverage.data(), size.x, size.y, size.x, scale, scale, index);
    bind_texture(0, atlas_);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, place.x, place.y, size.x, size.y, GL_RED, GL_UNSIGNED_BYTE,
                    coverage.data());
    return glyph;
}

}  // namespace cinder
