// Shader programs, built from NAME.vert and NAME.frag with common.glsl in front of each.
#pragma once

#include <map>

#include "engine/render/gl.hpp"

namespace cinder {

class Shader {
public:
    struct Source {
        Path stem;  // Of the two files.
        std::string common;
        std::string vertex;
        std::string fragment;

        static Result<Source> read(const Path& folder, std::string_view name);
    };

    // `macros` are defined in both stages.
    static Result<Shader> build(const Source& source, const std::vector<std::string_view>& macros);
    static Result<Shader> load(const Path& folder, std::string_view name,
                               const std::vector<std::string_view>& macros = {}) {
        return Source::read(folder, name).and_then([&](const Source& source) {
            return build(source, macros);
        });
    }

    ~Shader() { glDeleteProgram(program_); }
    Shader(Shader&& other) noexcept : program_(std::exchange(other.program_, 0)) {}
    Shader& operator=(Shader&& other) noexcept {
        std::swap(program_, other.program_);
        return *this;
    }

    void use() const { glUseProgram(program_); }

    // These need the shader to be in use.
    void set(const char* name, int value) const { glUniform1i(location(name), value); }
    void set(const char* name, float value) const { glUniform1f(location(name), value); }
    void set(const char* name, glm::vec2 value) const { glUniform2fv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec3 value) const { glUniform3fv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec4 value) const { set(name, std::span(&value, 1)); }
    void set(const char* name, const glm::mat4& value) const { set(name, std::span(&value, 1)); }
    void set(const char* name, std::span<const glm::vec4> values) const {
        glUniform4fv(location(name), static_cast<GLsizei>(values.size()), &values.front().x);
    }
    void set(const char* name, std::span<const glm::mat4> values) const {
        glUniformMatrix4fv(location(name), static_cast<GLsizei>(values.size()), GL_FALSE,
                           &values.front()[0].x);
    }

private:
    Shader() = default;
    [[nodiscard]] GLint location(const char* name) const { return glGetUniformLocation(program_, name); }

    GLuint program_ = glCreateProgram();
};

// One source with any mix of some macros. Each mix is built when it is first needed.
class ShaderFamily {
public:
    using Mix = unsigned;  // Bit n stands for macro n.

    // The mixes that are `checked` should between them cover all of the source.
    static Result<ShaderFamily> load(const Path& folder, std::string_view name,
                                     std::vector<std::string_view> macros,
                                     std::initializer_list<Mix> checked = {0});

    const Shader& operator[](Mix mix);

private:
    Result<> build(Mix mix);

    Shader::Source source_;
    std::vector<std::string_view> macros_;
    std::map<Mix, std::shared_ptr<const Shader>> built_;
};

}  // namespace cinder
