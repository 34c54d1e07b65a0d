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

LevelStore level_store_of(const Options& options, const SharedKinds& kinds) {
    return {options.data_folder, shipped_folder() / "levels", kinds};
}

Result<Address> public_address_of(const Options& options) {
    const std::uint16_t port = options.port.value_or(default_port);
    return options.bind.empty() ? Address{.port = port} : resolve_address(options.bind, port);
}

ServerConfig server_config_of(const Options& options, Address address) {
    return {.address = address,
            .opening = options.opening,
            .mode = options.create ? Mode::create : Mode::play,
            .setup = options.setup,
            .seed = std::random_device()()};
}

}  // namespace cinder
