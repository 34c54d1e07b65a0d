#include "engine/render/shader.hpp"

#include <regex>

#include "engine/core/log.hpp"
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

Result<> attach_stage(GLuint program, GLenum stage, const std::string& prelude, const std::string& body,
                      const Path& path) {
    const std::array sources = {prelude.c_str(), body.c_str()};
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

Result<Shader::Source> Shader::Source::read(const Path& folder, std::string_view name) {
    Source source{folder / name};
    for (const auto& [text, path] : {std::pair(&source.common, folder / "common.glsl"),
                                     {&source.vertex, Path(source.stem) += ".vert"},
                                     {&source.fragment, Path(source.stem) += ".frag"}}) {
        auto content = read_text_file(path);
        CINDER_TRY(content);
        *text = std::move(*content);
    }
    return source;
}

Result<Shader> Shader::build(const Source& source, const std::vector<std::string_view>& macros) {
    std::string prelude = "#version 330 core\n";
    for (const std::string_view macro : macros) prelude += fmt::format("#define {}\n", macro);
    prelude += fmt::format("#line 1 1\n{}\n#line 1 0\n", source.common);

    Shader shader;
    CINDER_TRY(attach_stage(shader.program_, GL_VERTEX_SHADER, prelude, source.vertex,
                            Path(source.stem) += ".vert"));
    CINDER_TRY(attach_stage(shader.program_, GL_FRAGMENT_SHADER, prelude, source.fragment,
                            Path(source.stem) += ".frag"));
    glLinkProgram(shader.program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(shader.program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE)
        return fail("the shader {}: {}", source.stem.string(),
                    info_log(shader.program_, glGetProgramInfoLog));
    return shader;
}

Result<ShaderFamily> ShaderFamily::load(const Path& folder, std::string_view name,
                                        std::vector<std::string_view> macros,
                                        std::initializer_list<Mix> checked) {
    auto source = Shader::Source::read(folder, name);
    CINDER_TRY(source);
    ShaderFamily family;
    family.source_ = std::move(*source);
    family.macros_ = std::move(macros);
    for (const Mix mix : checked) CINDER_TRY(family.build(mix));
    return family;
}

Result<> ShaderFamily::build(Mix mix) {
    std::vector<std::string_view> defined;
    for (std::size_t bit = 0; bit < macros_.size(); ++bit) {
        if (((mix >> bit) & 1) != 0) defined.push_back(macros_[bit]);
    }
    return Shader::build(source_, defined).map([&](Shader shader) {
        built_[mix] = std::make_shared<Shader>(std::move(shader));
    });
}

const Shader& ShaderFamily::operator[](Mix mix) {
    if (const auto built = built_.contains(mix) ? Result<>() : build(mix); !built) {
        log_line("error: {}", built.error());
        built_.emplace(mix, built_.begin()->second);
    }
    return *built_.at(mix);
}

}  // namespace cinder
