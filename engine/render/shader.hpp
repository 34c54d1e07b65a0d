// A shader program, built from NAME.vert and NAME.frag with common.glsl in front of each.
#pragma once

#include "engine/render/gl.hpp"

namespace cinder {

class Shader {
public:
    // `macros` are defined in both stages.
    static Result<Shader> load(const Path& folder, std::string_view name,
                               const std::vector<std::string_view>& macros = {});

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
    void set(const char* name, glm::vec4 value) const { glUniform4fv(location(name), 1, &value.x); }
    void set(const char* name, const glm::mat4& value) const {
        glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
    }

private:
    Shader() = default;
    [[nodiscard]] GLint location(const char* name) const { return glGetUniformLocation(program_, name); }

    GLuint program_ = glCreateProgram();
};

}  // namespace cinder
