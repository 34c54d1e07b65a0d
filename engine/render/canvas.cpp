#include "engine/render/canvas.hpp"

#include "engine/core/text.hpp"
#include "engine/render/draw_state.hpp"

namespace cinder {
namespace {

const std::array<glm::vec2, 4> unit_square = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

}  // namespace

Result<Canvas> Canvas::load(const Path& assets, const Path& fonts,
                            std::shared_ptr<const BlockTextures> blocks) {
    std::vector<Shader> shaders;
    for (const char* ink : {"FLAT", "GLYPH", "BLOCK"}) {
        auto shader = Shader::load(assets / "shaders", "canvas", {ink});
        CINDER_TRY(shader);
        shaders.push_back(std::move(*shader));
    }
    auto font = Font::load(fonts);
    CINDER_TRY(font);
    return Canvas(std::move(shaders), std::move(*font), std::move(blocks));
}

Canvas::Canvas(std::vector<Shader> shaders, std::unique_ptr<Font> font,
               std::shared_ptr<const BlockTextures> blocks)
    : shaders_(std::move(shaders)),
      font_(std::move(font)),
      blocks_(std::move(blocks)),
      buffer_(sizeof(Vertex), {{2, GL_FLOAT, offsetof(Vertex, pixel)},
                               {4, GL_FLOAT, offsetof(Vertex, colour)},
                               {4, GL_FLOAT, offsetof(Vertex, source)}}) {}

void Canvas::begin(glm::ivec2 pixels, double size) {
    pixels_ = pixels;
    scale_ = pixels_per_unit(pixels_, size);
    font_->make_room();
}

void Canvas::finish() {
    overlay_pass.apply();
    bind_texture(0, font_->atlas());
    blocks_->bind(1, Filtering::nearest);
    buffer_.upload(std::exchange(vertices_, {}), GL_STREAM_DRAW);
    for (const Batch& batch : std::exchange(batches_, {})) {
        const Shader& shader = shaders_[static_cast<std::size_t>(batch.ink)];
        shader.use();
        shader.set("screen_size", pixels_);
        shader.set("block_pictures", 1);
        indices_.draw(buffer_, batch.quads);
    }
}

void Canvas::add_quad(Ink ink, const std::array<Vertex, 4>& corners) {
    if (batches_.empty() || batches_.back().ink != ink) batches_.push_back({ink, {vertices_.size() / 4, 0}});
    ++batches_.back().quads.count;
    for (const Vertex& corner : corners) vertices_.emplace_back(corner).pixel += glm::round(offset * scale_);
}

void Canvas::polygon(const std::array<glm::vec2, 4>& corners, const std::array<Colour, 4>& colours) {
    std::array<Vertex, 4> quad{};
    for (std::size_t i = 0; i < quad.size(); ++i) quad[i] = {corners[i] * scale_, colours[i], glm::vec4(0)};
    add_quad(Ink::flat, quad);
}

void Canvas::gradient(const Rect& rect, Colour top, Colour bottom) {
    const auto corner = [&](int i) { return rect.corner + rect.size * unit_square[i]; };
    polygon({corner(0), corner(1), corner(2), corner(3)}, {top, top, bottom, bottom});
}

void Canvas::outline(const Rect& rect, float thickness, Colour colour) {
    const glm::vec2 inner = rect.size - thickness;
    fill({rect.corner, {inner.x, thickness}}, colour);
    fill({rect.corner + glm::vec2(inner.x, 0), {thickness, inner.y}}, colour);
    fill({rect.corner + glm::vec2(thickness, inner.y), {inner.x, thickness}}, colour);
    fill({rect.corner + glm::vec2(0, thickness), {thickness, inner.y}}, colour);
}

void Canvas::line(glm::vec2 from, glm::vec2 to, float thickness, Colour colour) {
    const glm::vec2 side = glm::normalize(glm::vec2(from.y - to.y, to.x - from.x)) * (thickness / 2);
    polygon({from - side, to - side, to + side, from + side}, {colour, colour, colour, colour});
}

float Canvas::text(glm::vec2 anchor, std::string_view utf8, const TextStyle& style) {
    constexpr float half_capital_height = 0.365f;
    const float width = text_width(utf8, style.size);
    const float lead = style.align == Align::left ? 0 : style.align == Align::centre ? width / 2 : width;
    const glm::vec2 pen = glm::round((anchor + glm::vec2(-lead, style.size * half_capital_height)) * scale_);
    const std::u32string characters = to_code_points(utf8);
    const Colour shadow(0, 0, 0, 0.75f * style.colour.a);
    if (style.shadow)
        add_glyphs(pen + static_cast<float>(to_pixels(style.size / 16)), characters, to_pixels(style.size),
                   shadow);
    add_glyphs(pen, characters, to_pixels(style.size), style.colour);
    return width;
}

void Canvas::add_glyphs(glm::vec2 pen, std::u32string_view characters, int em_pixels, Colour colour) {
    for (const char32_t character : characters) {
        const Glyph& glyph = font_->glyph(character, em_pixels);
        std::array<Vertex, 4> quad{};
        for (std::size_t i = 0; i < quad.size(); ++i) {
            const glm::vec2 within = glm::vec2(glyph.size) * unit_square[i];
            quad[i] = {pen + glm::vec2(glyph.offset) + within, colour,
                       glm::vec4((glm::vec2(glyph.atlas_corner) + within) / float{Font::atlas_side}, 0, 0)};
        }
        if (glyph.size.x > 0) add_quad(Ink::glyph, quad);
        pen.x += static_cast<float>(glyph.advance);
    }
}

float Canvas::text_width(std::string_view utf8, float size) {
    int pixels = 0;
    for (const char32_t character : to_code_points(utf8))
        pixels += font_->glyph(character, to_pixels(size)).advance;
    return static_cast<float>(pixels) / scale_;
}

std::vector<std::string> Canvas::wrap(std::string_view utf8, float size, float width) {
    const std::u32string characters = to_code_points(utf8);
    std::vector<std::string> rows;
    for (std::u32string_view rest = characters; rows.empty() || !rest.empty();) {
        std::size_t fitting = 0;
        for (int used = 0; fitting < rest.size(); ++fitting) {
            used += font_->glyph(rest[fitting], to_pixels(size)).advance;
            if (used > to_pixels(width) && fitting > 0) break;
        }
        const std::size_t space = rest.substr(0, fitting).rfind(U' ');
        if (fitting < rest.size() && space != std::u32string_view::npos && space > fitting / 2)
            fitting = space + 1;
        rows.push_back(to_utf8(rest.substr(0, fitting)));
        rest.remove_prefix(fitting);
    }
    return rows;
}

void Canvas::block(glm::vec2 centre, float radius, Block block) {
    struct Side {
        int face;
        glm::vec2 corner, across, down;
        float shade;
    };
    const glm::vec2 right(0.866f * radius, -0.5f * radius);
    const glm::vec2 left(-right.x, right.y);
    const glm::vec2 down(0, radius);
    for (const Side& side : {Side{3, left, right, -left, 1}, Side{5, left, -left, down, 0.8f},
                             Side{1, {0, 0}, right, down, 0.6f}}) {
        const BlockTextures::Picture& picture = blocks_->picture(block.kind(), side.face);
        std::array<Vertex, 4> quad{};
        for (std::size_t i = 0; i < quad.size(); ++i) {
            const glm::vec2 uv = unit_square[i];
            quad[i] = {(centre + side.corner + side.across * uv.x + side.down * uv.y) * scale_,
                       Colour(block.tint().unit(), side.shade),
                       glm::vec4(uv, picture.layer, picture.is_opaque ? 1 : 0)};
        }
        add_quad(Ink::block, quad);
    }
}

}  // namespace cinder
