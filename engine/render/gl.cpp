#include "engine/render/gl.hpp"

#include <algorithm>
#include <bit>

namespace cinder {
namespace {

// OpenGL takes an offset into a buffer in the guise of a pointer.
const void* buffer_offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

}  // namespace

Texture make_texture(glm::ivec2 size, GLint internal_format, GLenum format, GLint filter, GLint wrap,
                     const void* pixels) {
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, internal_format, size.x, size.y, 0, format, GL_UNSIGNED_BYTE, pixels);
    for (const GLenum parameter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, parameter, filter);
    for (const GLenum parameter : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, parameter, wrap);
    return texture;
}

void bind_texture(int unit, const Texture& texture, GLenum target) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture.name());
}

QuadBuffer::QuadBuffer(std::size_t vertex_size, std::initializer_list<Attribute> attributes) {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    GLuint location = 0;
    for (const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, attribute.components, attribute.type, GL_FALSE,
                              static_cast<GLsizei>(vertex_size), buffer_offset(attribute.offset));
    }
}

void QuadIndices::draw(const QuadBuffer& buffer, std::span<const QuadRange> ranges) {
    constexpr std::array<GLuint, 6> two_triangles = {0, 1, 2, 0, 2, 3};
    glBindVertexArray(buffer.layout().name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    std::vector<GLsizei> counts;
    std::vector<const void*> offsets;
    std::size_t quads_needed = 0;
    for (const QuadRange& range : ranges) {
        if (range.count == 0) continue;
        counts.push_back(static_cast<GLsizei>(range.count * two_triangles.size()));
        offsets.push_back(buffer_offset(range.first * sizeof two_triangles));
        quads_needed = std::max(quads_needed, range.first + range.count);
    }
    if (counts.empty()) return;
    if (quads_needed > quad_capacity_) {
        quad_capacity_ = std::bit_ceil(quads_needed);
        std::vector<GLuint> indices;
        for (GLuint quad = 0; quad < quad_capacity_; ++quad) {
            for (const GLuint corner : two_triangles) indices.push_back(4 * quad + corner);
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                     indices.data(), GL_STATIC_DRAW);
    }
    glMultiDrawElements(GL_TRIANGLES, counts.data(), GL_UNSIGNED_INT, offsets.data(),
                        static_cast<GLsizei>(counts.size()));
}

void begin_frame(glm::ivec2 size) {
    glViewport(0, 0, size.x, size.y);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // Every shader gives premultiplied alpha.
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

Image read_frame(glm::ivec2 size) {
    Image image{size, std::vector<glm::u8vec4>(static_cast<std::size_t>(size.x) * size.y)};
    const auto row = [&](std::ptrdiff_t y) { return image.pixels.begin() + y * size.x; };
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int y = 0; y < size.y / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(size.y - 1 - y));
    return image;
}

}  // namespace cinder
