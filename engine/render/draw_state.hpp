// The switches of one pass, all set at once so that no pass depends on what the last one left behind.
#pragma once

#include <glad/gl.h>

namespace cinder {

struct DrawState {
    bool test_depth = true;
    bool write_depth = false;
    bool blend = false;
    bool cull_back_faces = false;

    void apply() const {
        (test_depth ? glEnable : glDisable)(GL_DEPTH_TEST);
        (blend ? glEnable : glDisable)(GL_BLEND);
        (cull_back_faces ? glEnable : glDisable)(GL_CULL_FACE);
        glDepthMask(write_depth ? GL_TRUE : GL_FALSE);
    }
};

constexpr DrawState solid_pass{.write_depth = true, .cull_back_faces = true};
constexpr DrawState glass_pass{.blend = true, .cull_back_faces = true};
constexpr DrawState backdrop_pass{};
constexpr DrawState glow_pass{.blend = true};
constexpr DrawState overlay_pass{.test_depth = false, .blend = true};

}  // namespace cinder
