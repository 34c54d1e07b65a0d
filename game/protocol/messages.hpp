// Every message, declared once. Its place in ToServer or ToClient is its number on the wire.
#pragma once

#include "engine/console/console.hpp"
#include "engine/core/bytes.hpp"
#include "game/sim/events.hpp"

namespace cinder {

// Raise it with any change to this file, to snapshots or to movement.
constexpr std::uint32_t protocol_version = 1;
constexpr std::uint16_t default_port = 28470;
constexpr std::size_t longest_player_name = 24;

// Counts the levels that a server has opened, so that nothing meant for one is applied to the next.
using WorldNumber = std::uint32_t;
using InputNumber = std::uint32_t;

// Hello and Refusal keep their number and their fields for ever, so that any two versions can say that
// they differ.
struct Hello {
    std::uint32_t version = protocol_version;
    Bytes kinds_fingerprint;
    std::string name;
    Bytes admin_token;

    static auto fields(auto& self) {
        return std::tie(self.version, self.kinds_fingerprint, self.name, self.admin_token);
    }
};

struct LevelReady {
    WorldNumber world = 0;

    static auto fields(auto& self) { return std::tie(self.world); }
};

// A datagram. It repeats every input that the server has not confirmed, so one that is lost costs nothing.
struct Inputs {
    Tick newest_snapshot = 0;
    InputNumber first = 0;
    std::vector<Input> inputs;

    static auto fields(auto& self) { return std::tie(self.newest_snapshot, self.first, self.inputs); }
};

// Edits, rule changes and votes are all console statements. Each gets one Answer, in order.
struct Request {
    Statement statement;

    static auto fields(auto& self) { return std::tie(self.statement); }
};

using ToServer = std::variant<Hello, LevelReady, Inputs, Request>;

struct Refusal {
    std::string reason;

    static auto fields(auto& self) { return std::tie(self.reason); }
};

struct Welcome {
    PlayerId player = 0;
    bool is_admin = false;

    static auto fields(auto& self) { return std::tie(self.player, self.is_admin); }
};

struct LevelData {
    WorldNumber world = 0;
    Bytes file;

    static auto fields(auto& self) { return std::tie(self.world, self.file); }
};

// It shares the ordered stream with LevelData, so it belongs to the level that came last.
struct Edit {
    Bytes packed_diff;

    static auto fields(auto& self) { return std::tie(self.packed_diff); }
};

// The server's commands and variables, with the values of the rules and of the level's settings.
struct Catalogue {
    std::vector<Listing> listings;

    static auto fields(auto& self) { return std::tie(self.listings); }
};

struct RosterEntry {
    PlayerId player = 0;
    std::string name;
    std::uint16_t ping_ms = 0;

    static auto fields(auto& self) { return std::tie(self.player, self.name, self.ping_ms); }
};

struct Roster {
    std::string level_name;
    std::vector<RosterEntry> players;

    static auto fields(auto& self) { return std::tie(self.level_name, self.players); }
};

struct Answer {
    bool ok = true;
    std::string text;
    // If the request moved players, the first snapshot that shows it.
    Tick complete_at = 0;

    static auto fields(auto& self) { return std::tie(self.ok, self.text, self.complete_at); }
};

struct Notice {
    std::string text;
    bool is_warning = false;
    static auto fields(auto& self) { return std::tie(self.text, self.is_warning); }
};

struct Events {
    std::vector<SimEvent> events;

    static auto fields(auto& self) { return std::tie(self.events); }
};

// A datagram.
struct Snapshot {
    WorldNumber world = 0;
    Tick tick = 0;
    InputNumber newest_input = 0;  // The last that the receiver's own state includes.
    Bytes packed_players;

    static auto fields(auto& self) {
        return std::tie(self.world, self.tick, self.newest_input, self.packed_players);
    }
};

using ToClient =
    std::variant<Refusal, Welcome, LevelData, Edit, Catalogue, Roster, Answer, Notice, Events, Snapshot>;

}  // namespace cinder
