// cinderblock-server: a server with a console and no player of its own.
#include "engine/console/basic_commands.hpp"
#include "engine/core/log.hpp"
#include "engine/core/system.hpp"
#include "game/apps/program.hpp"
#include "game/apps/terminal_script.hpp"
#include "game/client/server_search.hpp"

namespace cinder {
namespace {

Result<int> print_query(const Options& options) {
    const auto found =
        resolve_address(options.query, options.port.value_or(default_port)).and_then(query_server);
    CINDER_TRY(found);
    write_line(stdout, to_json(*found));
    return 0;
}

// A bad line stops the start, because it may be the one that was meant to set the password.
Result<> run_config(Console& console, const Options& options) {
    const Path path = options.config_file.empty() ? options.data_folder / "server.cfg" : options.config_file;
    if (options.config_file.empty() && !file_exists(path)) return {};
    const auto text = read_text_file(path);
    CINDER_TRY(text);
    Result<> outcome;
    Script script(console, [&](const Reply& reply) {
        if (!reply && outcome) outcome = tl::unexpected(reply.error());
    });
    script.add_lines(*text, path.string());
    while (script.has_work()) script.advance(1s);
    // The arena is open already, and level.next would pass over it.
    const Variable& rotation = *console.variable("server.rotation");
    const bool starts_elsewhere = rotation.get() != rotation.default_value &&
                                  !(rotation.get() + ",").starts_with(fmt::format("{},", default_level_name));
    if (!options.opening && !options.create && starts_elsewhere) console.run({"level.next"});
    return outcome;
}

Result<int> serve(const Options& options, const SharedKinds& kinds) {
    if (!options.query.empty()) return print_query(options);
    const auto address = public_address_of(options);
    CINDER_TRY(address);
    const auto started = Server::start(server_config_of(options, *address), level_store_of(options, kinds));
    CINDER_TRY(started);
    Server& server = **started;

    bool quit = false;
    server.console().set_script_folder(options.data_folder);
    add_basic_commands(server.console(), Clock::now, [&] { quit = true; });
    server.console().add_command("server.stop", "", "Ends the server, also from afar.", [&]() -> Reply {
        quit = true;
        return "stopping";
    });
    CINDER_TRY(run_config(server.console(), options));
    CINDER_TRY(server.share({}));

    TerminalScript script(server.console());
    CINDER_TRY(script.load(options.scripts));
    if (has_terminal()) CINDER_TRY(script.load(std::array{ScriptSource{true, "-"}}));
    while (!quit && !stop_requested()) {
        server.update(Clock::now());
        script.advance();
        if (!quit && !script.has_work()) server.wait(Clock::now(), script.is_idle(), script.awaits_input());
    }
    CINDER_TRY(server.stop("the server has stopped"));
    log_event("stopped");
    return script.exit_status();
}

}  // namespace
}  // namespace cinder

int main(int argc, char** argv) {
    return cinder::run_program(cinder::Program::server, argc, argv, cinder::serve);
}
