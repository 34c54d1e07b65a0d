// The colours that every part of the interface shares.
#pragma once

#include "engine/render/canvas.hpp"

namespace cinder::theme {

inline const Colour text(0.94f, 0.92f, 0.88f, 1);
inline const Colour quiet(0.62f, 0.62f, 0.68f, 1);
inline const Colour accent(1.0f, 0.66f, 0.26f, 1);
inline const Colour success(0.45f, 0.92f, 0.5f, 1);
inline const Colour failure(1.0f, 0.36f, 0.32f, 1);
inline const Colour panel(0.045f, 0.045f, 0.075f, 0.82f);
inline const Colour raised(0.15f, 0.13f, 0.2f, 0.96f);
inline const Colour selection(0.42f, 0.24f, 0.13f, 1);
inline const Colour cool(0.42f, 0.68f, 1, 1);

// A panel with a line of accent along its top.
inline void draw_card(Canvas& canvas, const Rect& rect) {
    canvas.fill(rect, panel);
    canvas.fill({rect.corner, {rect.size.x, 2}}, accent);
}

// Centred text on a dark strip, which reads against sky and sparks alike.
inline void draw_label(Canvas& canvas, glm::vec2 centre, std::string_view words, float size, Colour colour) {
    canvas.fill(Rect::centred(centre, {canvas.text_width(words, size) + size * 1.4f, size * 1.8f}),
                faded(panel, 0.8 * colour.a));
    canvas.text(centre, words, {size, colour, Align::centre});
}

}  // namespace cinder::theme
