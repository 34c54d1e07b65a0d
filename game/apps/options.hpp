// The command line of each program.
#pragma once

#include <glm/glm.hpp>

#include "engine/console/statement.hpp"
#include "engine/core/files.hpp"

namespace cinder {

constexpr int exit_failed = 1;
constexpr int exit_wrong_usage = 2;

enum class Program : std::uint8_t { game, server, level_tool };

struct ScriptSource {
    bool is_file = false;  // The file "-" is standard input.
    std::string text;
};

struct LevelJob {
    std::string name;
    std::string input;
    Path output;
    bool as_json = false;
};

struct Options {
    std::optional<Statement> opening;  // What opens the level, if one was named.
    bool create = false;
    std::vector<Statement> setup;  // For the server, once the level is open.
    std::string bind;
    std::optional<std::uint16_t> port;
    Path data_folder;
    std::vector<ScriptSource> scripts;  // In the order given.

    bool host = false;
    std::string connect;
    std::string replay;
    std::string name;
    glm::ivec2 window_size{1280, 720};
    bool headless = false;

    Path config_file;
    std::string query;

    LevelJob level_job;
};

// After --help, --version or wrong usage it has printed what is needed, and gives the exit status.
tl::expected<Options, int> parse_options(Program program, int argc, const char* const* argv);

}  // namespace cinder
