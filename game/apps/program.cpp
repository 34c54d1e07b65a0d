#include "game/apps/program.hpp"

#include "engine/core/log.hpp"
#include "engine/core/system.hpp"

namespace cinder {

int run_program(Program program, int argc, const char* const* argv,
                const std::function<Result<int>(const Options&, const SharedKinds&)>& body) {
    Result<int> status;
    try {
        const auto options = parse_options(program, argc, argv);
        if (!options) return options.error();
        catch_stop_signals();
        keep_freed_memory();
        status = BlockKinds::load(shipped_folder() / "assets" / "blocks.toml")
                     .and_then([&](const SharedKinds& kinds) { return body(*options, kinds); });
    } catch (const std::exception& error) {
        status = fail("{}", error.what());
    }
    if (!status) log_line("error: {}", status.error());
    return status.value_or(exit_failed);
}

Result<std::unique_ptr<Server>> start_server(const Options& options, const SharedKinds& kinds, bool shared,
                                             const Bytes& admin_token) {
    // A solo game takes any free port, so that it never gets in a real server's way.
    const std::uint16_t port = options.port.value_or(shared ? default_port : 0);
    Result<Address> address = shared ? Address{.port = port} : loopback_address(port);
    if (!options.bind.empty()) address = resolve_address(options.bind, port);
    CINDER_TRY(address);
    if (!shared && !address->is_loopback())
        return fail("--bind {} would let others join; add --host if you mean that", options.bind);

    const ServerConfig config{*address, options.opening, options.create ? Mode::create : Mode::play,
                              admin_token, std::random_device()()};
    auto server = Server::start(config, LevelStore(options.data_folder, shipped_folder() / "levels", kinds));
    if (server && shared) log_line("listening on {}", (*server)->address().text());
    return server;
}

}  // namespace cinder
