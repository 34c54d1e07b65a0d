#include "engine/render/render_target.hpp"

#include <algorithm>

namespace cinder {

RenderTarget::Offscreen::Offscreen(glm::ivec2 pixels) : size(pixels) {
    glBindFramebuffer(GL_FRAMEBUFFER, frame.name());
    const auto attach = [&](std::size_t index, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffers[index].name());
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffers[index].name());
    };
    attach(0, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(1, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

void RenderTarget::begin(glm::ivec2 window_size, glm::ivec2 scene_size) {
    window_size_ = window_size;
    if (scene_size == window_size) {
        offscreen_.reset();
    } else if (!offscreen_ || offscreen_->size != scene_size) {
        offscreen_.emplace(scene_size);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, offscreen_ ? offscreen_->frame.name() : 0);
    glViewport(0, 0, scene_size.x, scene_size.y);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // Every shader gives premultiplied alpha.
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void RenderTarget::skip_top(float share) const {
    if (share == 0) return;
    const glm::ivec2 size = offscreen_ ? offscreen_->size : window_size_;
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, 0, size.x, size.y + 1 - static_cast<int>(static_cast<float>(size.y) * share));
}

void RenderTarget::finish() {
    glDisable(GL_SCISSOR_TEST);
    if (!offscreen_) return;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, offscreen_->size.x, offscreen_->size.y, 0, 0, window_size_.x, window_size_.y,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, window_size_.x, window_size_.y);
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
