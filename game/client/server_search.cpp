#include "game/client/server_search.hpp"

#include <random>

#include "engine/core/system.hpp"

namespace cinder {
namespace {

constexpr Duration probe_interval = 400ms;
constexpr Duration time_to_forget = 2500ms;
constexpr std::size_t most_servers_listed = 256;

std::uint64_t new_nonce() {
    return std::random_device()();
}

int whole_ms(Duration duration) {
    return static_cast<int>(duration / 1ms);
}

}  // namespace

Result<ServerSearch> ServerSearch::start() {
    auto socket = Socket::open({});
    CINDER_TRY(socket);
    return ServerSearch(std::move(*socket));
}

void ServerSearch::read_replies() {
    const Time now = Clock::now();
    for (const Datagram& reply : socket_->receive()) {
        const auto card = decode_card(reply.bytes);
        if (!card || !probes_sent_.contains(card->nonce) ||
            (heard_.size() == most_servers_listed && !heard_.contains(card->server_id)))
            continue;
        const FoundServer found{reply.address, whole_ms(now - probes_sent_[card->nonce]), *card};
        // A server that is heard on two networks keeps the address that answered first, while that one
        // answers.
        Heard& heard = heard_.try_emplace(card->server_id, Heard{found, now}).first->second;
        if (heard.server.address.host == found.address.host || now - heard.at > 3 * probe_interval)
            heard = {found, now};
    }
}

void ServerSearch::update() {
    read_replies();
    const Time now = Clock::now();
    std::erase_if(heard_, [&](const auto& entry) { return now - entry.second.at > time_to_forget; });
    std::erase_if(probes_sent_, [&](const auto& entry) { return now - entry.second > time_to_forget; });
    if (now < next_probe_) return;

    next_probe_ = now + probe_interval;
    const Probe probe{new_nonce()};
    probes_sent_[probe.nonce] = now;
    for (const NetworkInterface& network : network_interfaces()) {
        // The game's own port too, for a firewall that lets only that one through.
        for (const std::uint16_t port : {discovery_port, default_port})
            socket_->send({{network.broadcast, port}, encode_probe(probe)});
    }
    // Replies that waited for the next frame would all show a frame's length as their ping.
    for (const Time deadline = now + 4ms; Clock::now() < deadline; read_replies())
        wait_for_input(std::array{socket_->handle()}, false, deadline - Clock::now());
}

std::vector<FoundServer> ServerSearch::servers() const {
    std::vector<FoundServer> servers(heard_.size());
    std::ranges::transform(heard_, servers.begin(), [](const auto& entry) { return entry.second.server; });
    std::ranges::sort(servers, {}, [](const FoundServer& server) {
        return std::tie(server.card.name, server.address.host, server.address.port);
    });
    return servers;
}

Result<FoundServer> query_server(Address address) {
    const auto socket = Socket::open(address.is_loopback() ? loopback_address(0) : Address());
    CINDER_TRY(socket);
    std::optional<FoundServer> found;
    Probe probe{new_nonce()};
    for (const Time deadline = Clock::now() + 3s; Clock::now() < deadline;) {
        const Time sent = Clock::now();
        (*socket)->send({address, encode_probe(probe)});
        wait_for_input(std::array{(*socket)->handle()}, false, probe_interval);
        for (const Datagram& reply : (*socket)->receive()) {
            auto card = decode_card(reply.bytes);
            if (!card || card->nonce != probe.nonce) continue;
            const bool is_last =
                card->players.empty() || probe.first_player + card->players.size() >= card->player_count;
            if (found)
                card->players.insert(card->players.begin(), found->card.players.begin(),
                                     found->card.players.end());
            found = {address, whole_ms(Clock::now() - sent), *card};
            if (is_last) return *found;
            probe = {new_nonce(), static_cast<std::uint8_t>(card->players.size())};
        }
    }
    return fail("no server answers at {}", address.text());
}

}  // namespace cinder
