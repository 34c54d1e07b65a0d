// What a server tells anybody who asks, with no link: for the Join screen, net.search and --query.
#pragma once

#include "engine/net/socket.hpp"
#include "game/protocol/messages.hpp"

namespace cinder {

// Every server on a machine hears broadcasts to this one port, whichever port it plays on.
constexpr std::uint16_t discovery_port = 28469;
constexpr std::size_t longest_server_name = 40;

struct Probe {
    std::uint64_t nonce = 0;
    std::uint8_t first_player = 0;  // Not all names may fit one reply.
    static auto fields(auto& self) { return std::tie(self.nonce, self.first_player); }
};

struct ListedPlayer {
    std::string name;
    std::uint16_t kills = 0;
    std::uint16_t deaths = 0;
    std::uint16_t ping_ms = 0;
    static auto fields(auto& self) { return std::tie(self.name, self.kills, self.deaths, self.ping_ms); }
};

// Its fields may be added to and never changed, so that a server of another version is still listed.
struct ServerCard {
    std::uint64_t nonce = 0;
    std::uint32_t version = protocol_version;
    std::uint64_t server_id = 0;  // The same by whichever address it is reached.
    std::string name;
    std::string level;
    std::string mode;
    bool is_locked = false;
    std::uint8_t player_count = 0;
    std::uint8_t most_players = 0;
    std::vector<ListedPlayer> players;
    static auto fields(auto& self) {
        return std::tie(self.nonce, self.version, self.server_id, self.name, self.level, self.mode,
                        self.is_locked, self.player_count, self.most_players, self.players);
    }
};

// Padded, because a reply is never larger than its request: a false sender gains nothing by it.
Bytes encode_probe(const Probe& probe);
std::optional<Probe> decode_probe(ByteView bytes);
// Leaves out players until it fits. Empty if it does not fit without them.
std::optional<Bytes> encode_card(ServerCard card, std::size_t most_bytes);
std::optional<ServerCard> decode_card(ByteView bytes);

struct FoundServer {
    Address address;
    int ping_ms = 0;
    ServerCard card;
};

std::string to_json(const FoundServer& server);

}  // namespace cinder
