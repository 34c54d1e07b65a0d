#include "engine/render/gl.hpp"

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

QuadBuffer::QuadBuffer(std::size_t vertex_size, std::initializer_list<Attribute> attributes,
                       bool per_instance) {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    GLuint location = 0;
    for (const Attribute& attribute : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribDivisor(location, per_instance ? 1 : 0);
        glVertexAttribPointer(location++, attribute.components, attribute.type, GL_FALSE,
                              static_cast<GLsizei>(vertex_size), buffer_offset(attribute.offset));
    }
}

void QuadIndices::draw(const QuadBuffer& buffer, QuadRange range) {
    constexpr std::array<GLuint, 6> two_triangles = {0, 1, 2, 0, 2, 3};
    glBindVertexArray(buffer.layout().name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    if (range.first + range.count > quad_capacity_) {
        quad_capacity_ = std::bit_ceil(range.first + range.count);
        std::vector<GLuint> indices;
        for (GLuint quad = 0; quad < quad_capacity_; ++quad) {
            for (const GLuint corner : two_triangles) indices.push_back(4 * quad + corner);
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                     indices.data(), GL_STATIC_DRAW);
    }
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(range.count * two_triangles.size()), GL_UNSIGNED_INT,
                   buffer_offset(range.first * sizeof two_triangles));
}

}  // namespace cinder
