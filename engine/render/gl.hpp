// OpenGL objects that free themselves, and the little set-up that they all need.
#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include <glad/gl.h>

#include "engine/platform/image.hpp"

namespace cinder {

// The parameters are GLAD's function pointers, which are only filled in once there is a context.
template <auto& generate, auto& destroy>
class GlObject {
public:
    GlObject() { generate(1, &name_); }
    ~GlObject() { destroy(1, &name_); }
    GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }

    [[nodiscard]] GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

using Buffer = GlObject<glGenBuffers, glDeleteBuffers>;
using Texture = GlObject<glGenTextures, glDeleteTextures>;
using Framebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;
using VertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;

// Leaves it bound. `pixels` may be null.
Texture make_texture(glm::ivec2 size, GLint internal_format, GLenum format, GLint filter, GLint wrap,
                     const void* pixels);
void bind_texture(int unit, const Texture& texture, GLenum target = GL_TEXTURE_2D);

struct Attribute {
    int components = 0;
    GLenum type = GL_FLOAT;
    std::size_t offset = 0;
};

// Vertices in fours, each four a quad that runs anticlockwise.
class QuadBuffer {
public:
    // With `per_instance`, each is for a whole instance and not for a corner.
    QuadBuffer(std::size_t vertex_size, std::initializer_list<Attribute> attributes,
               bool per_instance = false);

    template <class Vertex>
    void upload(const std::vector<Vertex>& vertices, GLenum usage) {
        glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(vertices).size_bytes()),
                     vertices.data(), usage);
    }
    [[nodiscard]] const VertexArray& layout() const { return layout_; }

private:
    VertexArray layout_;
    Buffer vertices_;
};

struct QuadRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

// The indices that turn quads into triangles; one set serves every QuadBuffer.
class QuadIndices {
public:
    void draw(const QuadBuffer& buffer, QuadRange range);

private:
    Buffer indices_;
    std::size_t quad_capacity_ = 0;
};

}  // namespace cinder
