// One try at getting into a game, our own or somebody else's. It runs beside the present game, so failing
// costs nothing.
#pragma once

#include <future>

#include "game/apps/local_server.hpp"
#include "game/client/online_client.hpp"

namespace cinder {

class Attempt {
public:
    // The game gets the identity's password, and with options.host is then shared.
    static Attempt own_game(const Options& options, const SharedKinds& kinds, Identity identity);
    // `avoided` is our own server, which would stop under the new connection.
    static Attempt visit(const std::string& address, const Options& options, const SharedKinds& kinds,
                         Identity identity, std::vector<Address> avoided);

    // For a client that needs no server. It is made on another thread.
    using MakeClient = std::function<Result<std::unique_ptr<Client>>()>;
    static Attempt offline(MakeClient make);

    // Empty until it has worked or failed.
    std::optional<Result<>> advance(Time now);
    void wait(Duration at_most);

    // As it was typed; empty for our own game.
    [[nodiscard]] const std::string& address() const { return address_; }
    [[nodiscard]] std::optional<double> progress() const {
        return client ? client->level_progress() : std::nullopt;
    }

    std::unique_ptr<LocalServer> server;
    std::unique_ptr<Client> client;

private:
    struct Destination {
        Address address;
        std::unique_ptr<LocalServer> server;
        std::unique_ptr<Client> client;  // If it is offline.
    };

    Attempt(SharedKinds kinds, Identity identity)
        : kinds_(std::move(kinds)), identity_(std::move(identity)) {}

    SharedKinds kinds_;
    Identity identity_;
    std::string address_;
    Path cache_folder_;
    std::future<Result<Destination>> destination_;
};

// Gives the server a name, and opens it to the network.
Result<> share_game(LocalServer& server, const Options& options, const Identity& host);

}  // namespace cinder
