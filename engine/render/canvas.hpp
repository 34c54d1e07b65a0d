// Flat drawing over the scene, in units that give the same layout on any window.
#pragma once

#include "engine/render/block_textures.hpp"
#include "engine/render/font.hpp"
#include "engine/render/shader.hpp"

namespace cinder {

using Colour = glm::vec4;  // Not premultiplied.

inline Colour faded(Colour colour, double opacity) {
    return {glm::vec3(colour), colour.a * static_cast<float>(glm::clamp(opacity, 0.0, 1.0))};
}

struct Rect {
    glm::vec2 corner{0};
    glm::vec2 size{0};

    static Rect centred(glm::vec2 centre, glm::vec2 size) { return {centre - size / 2.0f, size}; }
    [[nodiscard]] glm::vec2 centre() const { return corner + size / 2.0f; }
    [[nodiscard]] Rect grown(float by) const { return {corner - by, size + 2 * by}; }
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 15;
    Colour colour{1};
    Align align = Align::left;
    bool shadow = false;
};

// At a `size` of 1 the window is at least 960 units wide and 720 high, and at any size 800 and 560.
inline float pixels_per_unit(glm::vec2 pixels, double size) {
    const float usual = std::min(pixels.x / 960, pixels.y / 720);
    return std::min({usual * static_cast<float>(size), pixels.x / 800, pixels.y / 560});
}

class Canvas {
public:
    static Result<Canvas> load(const Path& assets, const Path& fonts,
                               std::shared_ptr<const BlockTextures> blocks);

    void begin(glm::ivec2 pixels, double size = 1);
    void finish();
    [[nodiscard]] glm::vec2 size() const { return pixels_ / scale_; }

    glm::vec2 offset{0};  // Is added to all that is drawn.

    void fill(const Rect& rect, Colour colour) { gradient(rect, colour, colour); }
    void gradient(const Rect& rect, Colour top, Colour bottom);
    void outline(const Rect& rect, float thickness, Colour colour);
    void polygon(const std::array<glm::vec2, 4>& corners, const std::array<Colour, 4>& colours);
    void line(glm::vec2 from, glm::vec2 to, float thickness, Colour colour);
    // `anchor` is at half the text's height. Returns the width.
    float text(glm::vec2 anchor, std::string_view utf8, const TextStyle& style);
    float text_width(std::string_view utf8, float size);
    // Breaks at spaces where it can.
    std::vector<std::string> wrap(std::string_view utf8, float size, float width);
    // A cube seen from above one corner.
    void block(glm::vec2 centre, float radius, Block block);

private:
    enum class Ink : std::uint8_t { flat, glyph, block };

    struct Vertex {
        glm::vec2 pixel;
        glm::vec4 colour;
        glm::vec4 source;  // u, v, and for a block its layer and whether it is opaque.
    };

    struct Batch {
        Ink ink = Ink::flat;
        QuadRange quads;
    };

    Canvas(std::vector<Shader> shaders, std::unique_ptr<Font> font,
           std::shared_ptr<const BlockTextures> blocks);
    void add_quad(Ink ink, const std::array<Vertex, 4>& corners);
    void add_glyphs(glm::vec2 pen, std::u32string_view characters, int em_pixels, Colour colour);
    [[nodiscard]] int to_pixels(float size) const {
        return std::max(1, static_cast<int>(std::lround(size * scale_)));
    }

    std::vector<Shader> shaders_;  // By Ink.
    std::unique_ptr<Font> font_;
    std::shared_ptr<const BlockTextures> blocks_;
    QuadBuffer buffer_;
    QuadIndices indices_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
    glm::vec2 pixels_{1};
    float scale_ = 1;
};

}  // namespace cinder
