#include "engine/render/render_target.hpp"

#include <algorithm>

#include "engine/render/draw_state.hpp"

namespace cinder {
namespace {

constexpr ShaderFamily::Mix gathers_glow = 1;
constexpr ShaderFamily::Mix blurs = 2;
constexpr ShaderFamily::Mix smooths = 4;
// The same at any resolution, so that the glow is as wide.
constexpr int halo_height = 180;

}  // namespace

Result<RenderTarget> RenderTarget::load(const Path& assets) {
    return ShaderFamily::load(assets / "shaders", "post", {"GATHER", "BLUR", "SMOOTH_EDGES"},
                              {0, gathers_glow, blurs, smooths})
        .map([](ShaderFamily shaders) { return RenderTarget(std::move(shaders)); });
}

RenderTarget::Offscreen::Offscreen(glm::ivec2 pixels, bool has_depth)
    : size(pixels), colour(make_texture(pixels, GL_RGBA8, GL_RGBA, GL_LINEAR, GL_CLAMP_TO_EDGE, nullptr)) {
    glBindFramebuffer(GL_FRAMEBUFFER, frame.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour.name(), 0);
    if (!has_depth) return;
    glBindRenderbuffer(GL_RENDERBUFFER, depth.name());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth.name());
}

void RenderTarget::begin(glm::ivec2 window_size, glm::ivec2 scene_size, const Finish& finish) {
    window_size_ = window_size;
    finish_ = finish;
    if (scene_size == window_size && finish.is_plain()) {
        scene_.reset();
    } else if (!scene_ || scene_->size != scene_size) {
        scene_.emplace(scene_size, true);
        halos_.clear();
        while (halos_.size() < 2)
            halos_.emplace_back(
                glm::ivec2(std::clamp(halo_height * scene_size.x / scene_size.y, 1, 1024), halo_height),
                false);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, scene_ ? scene_->frame.name() : 0);
    glViewport(0, 0, scene_size.x, scene_size.y);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // Every shader gives premultiplied alpha.
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void RenderTarget::skip_top(float share) const {
    if (share == 0) return;
    const glm::ivec2 size = scene_ ? scene_->size : window_size_;
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, size.x, size.y + 1 - static_cast<int>(static_cast<float>(size.y) * share));
}

void RenderTarget::run_pass(ShaderFamily::Mix mix, const Offscreen& from, const Offscreen* to,
                            glm::vec2 step_texels) {
    const glm::ivec2 size = to ? to->size : window_size_;
    glBindFramebuffer(GL_FRAMEBUFFER, to ? to->frame.name() : 0);
    glViewport(0, 0, size.x, size.y);
    const Shader& shader = shaders_[mix];
    shader.use();
    shader.set("halo", 1);
    shader.set("halo_strength", finish_.glow);
    shader.set("step_size", step_texels / glm::vec2(from.size));
    bind_texture(0, from.colour);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void RenderTarget::finish() {
    glDisable(GL_SCISSOR_TEST);
    if (!scene_) return;
    if (finish_.is_plain()) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glBlitFramebuffer(0, 0, scene_->size.x, scene_->size.y, 0, 0, window_size_.x, window_size_.y,
                          GL_COLOR_BUFFER_BIT, GL_LINEAR);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        return glViewport(0, 0, window_size_.x, window_size_.y);
    }
    DrawState{.test_depth = false}.apply();
    glBindVertexArray(no_vertices_.name());
    run_pass(gathers_glow, *scene_, &halos_.front(),
             glm::vec2(scene_->size) / glm::vec2(4 * halos_.front().size));
    for (const float stride : {1.0f, 2.5f}) {
        run_pass(blurs, halos_.front(), &halos_.back(), {stride, 0});
        run_pass(blurs, halos_.back(), &halos_.front(), {0, stride});
    }
    bind_texture(1, halos_.front().colour);
    run_pass(finish_.smooths_edges ? smooths : 0, *scene_, nullptr, glm::vec2(1));
}

void wait_for_drawing() {
    glFinish();
}

Image read_frame(glm::ivec2 size) {
    Image image{size, std::vector<glm::u8vec4>(static_cast<std::size_t>(size.x) * size.y)};
    const auto row = [&](std::ptrdiff_t y) { return image.pixels.begin() + y * size.x; };
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int y = 0; y < size.y / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(size.y - 1 - y));
    return image;
}

}  // namespace cinder
