// The one glyph atlas. A glyph is drawn into it the first time that it is needed at a size.
#pragma once

#include <memory>
#include <unordered_map>

#include "engine/render/gl.hpp"

namespace cinder {

struct Glyph {
    glm::ivec2 atlas_corner{0};
    glm::ivec2 size{0};
    glm::ivec2 offset{0};  // From the pen, which is on the baseline.
    int advance = 0;
};

class Font {
public:
    static constexpr int atlas_side = 1024;

    // From main.ttf, and fallback.ttf for what that lacks. Only shipped fonts: stb_truetype trusts its input.
    static Result<std::unique_ptr<Font>> load(const Path& folder);
    ~Font();
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;

    const Glyph& glyph(char32_t character, int em_pixels);
    // Between frames: starts the atlas afresh if it has filled up.
    void make_room();
    [[nodiscard]] const Texture& atlas() const { return atlas_; }

private:
    struct Faces;

    explicit Font(std::unique_ptr<Faces> faces);
    Glyph rasterise(char32_t character, int em_pixels);

    std::unique_ptr<Faces> faces_;
    Texture atlas_;
    std::unordered_map<std::uint64_t, Glyph> glyphs_;
    bool is_full_ = true;
};

}  // namespace cinder
