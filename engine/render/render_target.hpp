// Lets the scene be drawn at another size than the window's, and then stretched over it.
#pragma once

#include "engine/render/gl.hpp"

namespace cinder {

class RenderTarget {
public:
    // Clears depth. Colour needs no clearing, because the sky covers what the world does not.
    void begin(glm::ivec2 window_size, glm::ivec2 scene_size);
    // Leaves this share of the scene undrawn, because something opaque will cover it.
    void skip_top(float share) const;
    // What is drawn after this goes to the window at its own size.
    void finish();

private:
    struct Offscreen {
        explicit Offscreen(glm::ivec2 pixels);

        glm::ivec2 size;
        GlObject<glGenFramebuffers, glDeleteFramebuffers> frame;
        std::array<GlObject<glGenRenderbuffers, glDeleteRenderbuffers>, 2> buffers;
    };

    glm::ivec2 window_size_{0};
    std::optional<Offscreen> offscreen_;
};

Image read_frame(glm::ivec2 size);
// So that the time of a frame includes the graphics card's share.
void wait_for_drawing();

}  // namespace cinder
