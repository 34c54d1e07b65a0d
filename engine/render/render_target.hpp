// Where the scene is drawn: straight to the window, or first to a picture that is then stretched, given its
// glow and smoothed.
#pragma once

#include "engine/render/shader.hpp"

namespace cinder {

struct Finish {
    float glow = 0;
    bool smooths_edges = false;

    [[nodiscard]] bool is_plain() const { return glow == 0 && !smooths_edges; }
};

class RenderTarget {
public:
    static Result<RenderTarget> load(const Path& assets);

    // Clears depth. Colour needs no clearing, because the sky covers what the world does not.
    void begin(glm::ivec2 window_size, glm::ivec2 scene_size, const Finish& finish = {});
    // Leaves this share of the scene undrawn, because something opaque will cover it.
    void skip_top(float share) const;
    // What is drawn after this goes to the window at its own size.
    void finish();

private:
    struct Offscreen {
        Offscreen(glm::ivec2 pixels, bool has_depth);

        glm::ivec2 size;
        Framebuffer frame;
        Texture colour;
        GlObject<glGenRenderbuffers, glDeleteRenderbuffers> depth;
    };

    explicit RenderTarget(ShaderFamily shaders) : shaders_(std::move(shaders)) {}
    // To the window, if `to` is null.
    void run_pass(ShaderFamily::Mix mix, const Offscreen& from, const Offscreen* to, glm::vec2 step_texels);

    ShaderFamily shaders_;
    VertexArray no_vertices_;
    glm::ivec2 window_size_{0};
    Finish finish_;
    std::optional<Offscreen> scene_;
    std::vector<Offscreen> halos_;  // Two, between which the blur goes to and fro.
};

Image read_frame(glm::ivec2 size);
// So that the time of a frame includes the graphics card's share.
void wait_for_drawing();

}  // namespace cinder
