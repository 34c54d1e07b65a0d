#include "game/apps/options.hpp"

#include <CLI/CLI.hpp>

#include "engine/core/log.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/protocol/messages.hpp"

namespace cinder {
namespace {

glm::ivec2 parse_window_size(const std::string& text) {
    const std::string lower = ascii_lower(text);
    const std::size_t cross = lower.find('x');
    const glm::dvec2 size(parse_number(lower.substr(0, cross)).value_or(0),
                          parse_number(lower.substr(cross + 1)).value_or(0));
    if (cross == std::string::npos || size != glm::floor(glm::clamp(size, 64.0, 16384.0))) {
        throw CLI::ValidationError("--size", "it must look like 1280x720, with each side from 64 to 16384");
    }
    return size;
}

std::string check_not_empty(const std::string& address) {
    return address.empty() ? "the address is empty" : "";
}

void add_common_options(CLI::App& app, Options& options) {
    app.add_option_function<std::string>(
        "LEVEL", [&](const std::string& level) { options.opening = Statement{"level.load", {level}}; },
        "A saved or shipped level's name, or a .cblevel, .vox or .vxl file");
    app.add_flag("--create", options.create, "Start in creation mode");
    app.add_option("--bind", options.bind, "Listen on this address only")->type_name("ADDRESS");
    app.add_option_function<std::uint16_t>(
           "--port", [&](std::uint16_t port) { options.port = port; },
           fmt::format("The UDP port (default {}; 0 picks a free one)", default_port))
        ->type_name("N")
        ->check(CLI::Range(0, 65535).description(""));
    app.add_option_function<int>(
           "--bots",
           [&](int count) {
               options.setup.push_back({"match.usual", {"bots.count", std::to_string(count)}});
           },
           "How many bots play (default 0)")
        ->type_name("N")
        ->check(CLI::Range(0, most_players).description(""));
    app.add_option("--data-dir", options.data_folder, "The folder for settings, levels and screenshots")
        ->type_name("DIR");
    const auto add_script = [&](const char* flag, bool is_file, const char* value, const char* help) {
        const auto keep = [&options, is_file](const std::string& text) {
            options.scripts.push_back({is_file, text});
        };
        app.add_option_function<std::string>(flag, keep, help)->type_name(value)->trigger_on_parse();
    };
    add_script("-c", false, "\"LINE; LINE\"", "Run console lines");
    add_script("--exec", true, "FILE", "Run a file of console lines; - is standard input");
}

void add_game_options(CLI::App& app, Options& options) {
    CLI::Option* host = app.add_flag("--host", options.host, "Let others on the network join");
    app.add_option("--connect", options.connect, "Join a server")
        ->type_name("HOST[:PORT]")
        ->check(check_not_empty)
        ->excludes(host)
        ->excludes("LEVEL", "--create", "--bind");
    app.add_option("--replay", options.replay, "Play a replay, by its name or its file")
        ->type_name("FILE")
        ->excludes(host)
        ->excludes("LEVEL", "--create", "--connect");
    app.add_option("--name", options.name, "Your name, for this run")
        ->type_name("NAME")
        ->check([](const std::string& name) {
            const bool fits = !trim(name).empty() && printable(name, longest_player_name) == name;
            return fits ? "" : fmt::format("a name has 1 to {} printable characters", longest_player_name);
        });
    app.add_option_function<std::string>(
           "--size", [&](const std::string& text) { options.window_size = parse_window_size(text); },
           "The window's size (default 1280x720)")
        ->type_name("WxH");
    app.add_flag("--headless", options.headless, "Run a whole client with no window");
}

void add_server_options(CLI::App& app, Options& options) {
    app.add_option("--config", options.config_file,
                   "Console lines to run before anybody can join (default: server.cfg in the data folder)")
        ->type_name("FILE");
    app.add_option("--query", options.query, "Print another server's status and players as JSON, and exit")
        ->type_name("HOST[:PORT]")
        ->check(check_not_empty);
}

void add_level_jobs(CLI::App& app, Options& options) {
    LevelJob& job = options.level_job;
    const auto add = [&](const char* name, const char* input, const char* help) {
        CLI::App* command = app.add_subcommand(name, help)->callback([&job, name] { job.name = name; });
        command->add_option(input, job.input, "A .cblevel, .vox or .vxl file, or a level's name")->required();
        return command;
    };
    add("info", "FILE", "Print its size, blocks, lamps and hash")
        ->add_flag("--json", job.as_json, "As one line of JSON");
    add("check", "FILE", "List what makes it unfit to play, and exit with 1 if it is");
    add("convert", "IN", "Write it in the format that OUT's ending names")
        ->add_option("OUT", job.output, "A .cblevel, .vox or .vxl file")
        ->required();
    app.require_subcommand(1);
}

}  // namespace

tl::expected<Options, int> parse_options(Program program, int argc, const char* const* argv) {
    constexpr std::array<std::pair<const char*, const char*>, 3> titles = {
        {{"cinderblock", "A voxel shooter with a built-in level editor."},
         {"cinderblock-server", "A dedicated Cinderblock server."},
         {"cinderblock-level", "Inspects and converts Cinderblock levels."}}};
    const auto [name, description] = titles[static_cast<std::size_t>(program)];
    CLI::App app(description, name);
    app.set_version_flag("--version", fmt::format("{} {}", name, CINDERBLOCK_VERSION));
    Options options{.data_folder = default_data_folder()};
    (program == Program::level_tool ? add_level_jobs : add_common_options)(app, options);
    if (program == Program::game) add_game_options(app, options);
    if (program == Program::server) add_server_options(app, options);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return tl::unexpected(app.exit(request));
    } catch (const CLI::ParseError& error) {
        log_line("error: {}\n{} --help lists the options.", error.what(), app.get_name());
        return tl::unexpected(exit_wrong_usage);
    }
    return options;
}

}  // namespace cinder
