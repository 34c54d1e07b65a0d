// cinderblock-server: a server with a console and no player of its own.
#include "engine/console/basic_commands.hpp"
#include "engine/core/system.hpp"
#include "game/apps/program.hpp"
#include "game/apps/terminal_script.hpp"

namespace cinder {
namespace {

Result<int> serve(const Options& options, const SharedKinds& kinds) {
    const auto started = start_server(options, kinds, true, {});
    CINDER_TRY(started);
    Server& server = **started;

    bool quit = false;
    add_basic_commands(server.console(), Clock::now, [&] { quit = true; });
    TerminalScript script(server.console());
    CINDER_TRY(script.load(options.scripts));
    while (!quit && !stop_requested()) {
        server.update(Clock::now());
        script.advance();
        if (!quit && !script.has_work()) server.wait(Clock::now());
    }
    CINDER_TRY(server.stop());
    return script.exit_status();
}

}  // namespace
}  // namespace cinder

int main(int argc, char** argv) {
    return cinder::run_program(cinder::Program::server, argc, argv, cinder::serve);
}
