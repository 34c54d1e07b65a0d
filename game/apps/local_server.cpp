#include "game/apps/local_server.hpp"

#include "engine/core/log.hpp"
#include "game/apps/program.hpp"

namespace cinder {

Result<std::unique_ptr<LocalServer>> LocalServer::start(const Options& options, const SharedKinds& kinds,
                                                        const Bytes& host_token) {
    // It takes any free port, so that it never gets in a real server's way.
    Result<Address> address = loopback_address(options.host ? 0 : options.port.value_or(0));
    if (!options.host && !options.bind.empty()) address = resolve_address(options.bind, address->port);
    CINDER_TRY(address);
    if (!address->is_loopback())
        return fail("--bind {} would let others join; add --host if you mean that", options.bind);

    ServerConfig config = server_config_of(options, *address);
    config.host_token = host_token;
    auto server = Server::start(config, level_store_of(options, kinds));
    CINDER_TRY(server);
    return std::unique_ptr<LocalServer>(new LocalServer(std::move(*server)));
}

LocalServer::~LocalServer() {
    if (const auto stopped = stop(); !stopped) log_line("error: {}", stopped.error());
}

void LocalServer::run() {
    thread_ = std::jthread([this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            with_server([](Server& own) { own.update(Clock::now()); });
            server_->wait(Clock::now());
        }
    });
}

Result<> LocalServer::share(const Options& options) {
    auto address = public_address_of(options);
    CINDER_TRY(address);
    // Its thread waits on the very sockets that are about to change.
    thread_ = {};
    const bool is_own_socket =
        address->host == own_address_.host && (address->port == own_address_.port || address->port == 0);
    Result<> shared = server_->share(is_own_socket ? std::nullopt : std::optional(*address));
    constexpr int spare_ports = 20;
    const bool may_move = !options.port || address->port == own_address_.port;
    for (int spare = 0; !shared && may_move && spare < spare_ports; ++spare) {
        ++address->port;
        shared = server_->share(*address);
    }
    if (shared) shared_address_ = server_->address();
    run();
    return shared;
}

Result<> LocalServer::stop() {
    if (!server_) return {};
    thread_ = {};
    return std::exchange(server_, nullptr)->stop("the host has left");
}

}  // namespace cinder
