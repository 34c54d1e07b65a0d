// Looks for servers. Nothing is broadcast unless one of these exists.
#pragma once

#include <map>

#include "game/protocol/discovery.hpp"

namespace cinder {

class ServerSearch {
public:
    // On every network that this machine is on, with no need for a route.
    static Result<ServerSearch> start();

    void update();
    // Each once, in a steady order.
    [[nodiscard]] std::vector<FoundServer> servers() const;

private:
    struct Heard {
        FoundServer server;
        Time at;
    };

    explicit ServerSearch(std::unique_ptr<Socket> socket) : socket_(std::move(socket)) {}
    void read_replies();

    std::unique_ptr<Socket> socket_;
    std::map<std::uint64_t, Time> probes_sent_;  // By nonce.
    Time next_probe_;
    std::map<std::uint64_t, Heard> heard_;  // By server.
};

// Asks one server, and waits a few seconds at most for all of its players.
Result<FoundServer> query_server(Address address);

}  // namespace cinder
