#include "engine/render/shader.hpp"

#include <regex>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

std::string info_log(GLuint object, PFNGLGETSHADERINFOLOGPROC get_log) {
    std::array<char, 2048> log{};
    get_log(object, log.size(), nullptr, log.data());
    return std::string(trim(log.data()));
}

// Drivers start a fault with "SOURCE:LINE" or "SOURCE(LINE", and source 1 is common.glsl.
std::string first_fault(const std::string& log, const Path& path) {
    static const std::regex place(R"((\d+)[:(](\d+)(\(\d+)?\)? ?: *(error:? *)?(.*))");
    std::smatch found;
    if (!std::regex_search(log, found, place)) return fmt::format("{}: {}", path.string(), log);
    return fmt::format("{} line {}: {}",
                       (found[1] == "1" ? path.parent_path() / "common.glsl" : path).string(), found.str(2),
                       found.str(5));
}

Result<> attach_stage(GLuint program, GLenum stage, const std::string& prelude, const Path& path) {
    const auto body = read_text_file(path);
    CINDER_TRY(body);
    const std::array sources = {prelude.c_str(), body->c_str()};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, sources.size(), sources.data(), nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lives for as long as the program does.
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) return tl::unexpected(first_fault(info_log(shader, glGetShaderInfoLog), path));
    return {};
}

}  // namespace

Result<Shader> Shader::load(const Path& folder, std::string_view name,
                            const std::vector<std::string_view>& macros) {
    const auto common = read_text_file(folder / "common.glsl");
    CINDER_TRY(common);
    std::string prelude = "#version 330 core\n";
    for (const std::string_view macro : macros) prelude += fmt::format("#define {}\n", macro);
    prelude += fmt::format("#line 1 1\n{}\n#line 1 0\n", *common);

    Shader shader;
    CINDER_TRY(
        attach_stage(shader.program_, GL_VERTEX_SHADER, prelude, folder / fmt::format("{}.vert", name)));
    CINDER_TRY(
        attach_stage(shader.program_, GL_FRAGMENT_SHADER, prelude, folder / fmt::format("{}.frag", name)));
    glLinkProgram(shader.program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(shader.program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE)
        return fail("the {} shader: {}", name, info_log(shader.program_, glGetProgramInfoLog));
    return shader;
}

}  // namespace cinder
