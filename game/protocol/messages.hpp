// Every message, declared once. Its place in ToServer or ToClient is its number on the wire.
#pragma once

#include "engine/console/console.hpp"
#include "engine/core/bytes.hpp"
#include "game/editor/turn.hpp"
#include "game/sim/events.hpp"

namespace cinder {

// Raise it with any change to this file, to snapshots or to movement.
constexpr std::uint32_t protocol_version = 5;
constexpr std::uint16_t default_port = 28470;
constexpr std::size_t longest_player_name = 24;
constexpr std::size_t longest_chat_line = 200;
constexpr std::size_t most_chunks_in_repair = 16;

// All are bright, so that no choice hides anybody in the dark.
enum class ArmourColour : std::uint8_t { automatic, white, yellow, blue, green, purple, orange, pink, cyan };
inline const std::vector<std::string> armour_colour_names = {"auto",   "white",  "yellow", "blue", "green",
                                                             "purple", "orange", "pink",   "cyan"};

// Counts the levels that a server has opened, so that nothing meant for one is applied to the next.
using WorldNumber = std::uint32_t;
using InputNumber = std::uint32_t;

// Hello and Refusal keep their number and their fields for ever, so that any two versions can say that
// they differ.
struct Hello {
    std::uint32_t version = protocol_version;
    static auto fields(auto& self) { return std::tie(self.version); }
};

// Answers a Challenge. A proof is empty where the client has nothing to prove.
struct Join {
    Bytes public_key;
    Bytes kinds_fingerprint;
    std::string name;
    std::uint8_t colour = 0;
    Bytes password_proof;
    Bytes host_proof;
    static auto fields(auto& self) {
        return std::tie(self.public_key, self.kinds_fingerprint, self.name, self.colour, self.password_proof,
                        self.host_proof);
    }
};

// Answers a LevelOffer that is not in the cache.
struct LevelWanted {
    WorldNumber world = 0;
    static auto fields(auto& self) { return std::tie(self.world); }
};

struct LevelReady {
    WorldNumber world = 0;
    static auto fields(auto& self) { return std::tie(self.world); }
};

// With no chunks it asks for ChunkSums, and otherwise for an Edit that rewrites them.
struct RepairWanted {
    std::vector<glm::ivec3> chunks;
    static auto fields(auto& self) { return std::tie(self.chunks); }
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
    Bytes sealed_statement;
    static auto fields(auto& self) { return std::tie(self.sealed_statement); }
};

// A part of what goes with the next Request.
struct Attachment {
    Bytes part;
    static auto fields(auto& self) { return std::tie(self.part); }
};
constexpr std::size_t largest_attachment_bytes = std::size_t{32} << 20;
constexpr std::size_t attachment_part_bytes = 12'000;

using ToServer =
    std::variant<Hello, Join, LevelWanted, LevelReady, RepairWanted, Inputs, Request, Attachment>;

struct Refusal {
    std::string reason;

    static auto fields(auto& self) { return std::tie(self.reason); }
};

struct Challenge {
    Bytes public_key;
    Bytes salt;
    bool needs_password = false;
    static auto fields(auto& self) { return std::tie(self.public_key, self.salt, self.needs_password); }
};

struct Welcome {
    PlayerId player = 0;
    static auto fields(auto& self) { return std::tie(self.player); }
};

// The edits from here on belong to this world. Its offer follows once the level has been packed.
struct LevelChange {
    WorldNumber world = 0;
    static auto fields(auto& self) { return std::tie(self.world); }
};

struct LevelOffer {
    Bytes digest;
    std::uint32_t size_bytes = 0;
    static auto fields(auto& self) { return std::tie(self.digest, self.size_bytes); }
};

struct LevelData {
    WorldNumber world = 0;
    Bytes file;
    static auto fields(auto& self) { return std::tie(self.world, self.file); }
};

// Once a second. They share the ordered stream with the edits, so both ends compare the same moment.
struct Checkup {
    std::uint64_t world_checksum = 0;
    std::vector<std::uint16_t> pings_ms;  // In the order of the roster.
    static auto fields(auto& self) { return std::tie(self.world_checksum, self.pings_ms); }
};

struct ChunkSum {
    glm::ivec3 chunk{0};
    std::uint64_t checksum = 0;
    static auto fields(auto& self) { return std::tie(self.chunk, self.checksum); }
};

struct ChunkSums {
    std::vector<ChunkSum> sums;
    static auto fields(auto& self) { return std::tie(self.sums); }
};

struct Edit {
    Bytes packed_diff;
    bool is_damage = false;  // Done to the match's copy, and not to the level.

    static auto fields(auto& self) { return std::tie(self.packed_diff, self.is_damage); }
};

// All of them, whenever one changes.
struct EntityList {
    Bytes packed;
    static auto fields(auto& self) { return std::tie(self.packed); }
};

struct DeskView {
    PlayerId player = 0;
    std::optional<Box> selection;
    Symmetry symmetry;
    static auto fields(auto& self) { return std::tie(self.player, self.selection, self.symmetry); }
};

struct Desks {
    std::vector<DeskView> desks;
    static auto fields(auto& self) { return std::tie(self.desks); }
};

// The receiver's own.
struct Clipboard {
    Bytes piece;
    static auto fields(auto& self) { return std::tie(self.piece); }
};

// The server's commands and variables with their values: all of them at first, and then those that change.
struct Catalogue {
    std::vector<Listing> listings;

    static auto fields(auto& self) { return std::tie(self.listings); }
};

struct RosterEntry {
    PlayerId player = 0;
    std::string name;
    std::uint8_t colour = 0;  // An ArmourColour, and never automatic.
    std::uint16_t ping_ms = 0;
    bool is_admin = false;
    bool is_muted = false;
    bool is_bot = false;
    static auto fields(auto& self) {
        return std::tie(self.player, self.name, self.colour, self.ping_ms, self.is_admin, self.is_muted,
                        self.is_bot);
    }
};

struct Roster {
    std::string level_name;
    std::vector<RosterEntry> players;
    bool has_unsaved_work = false;
    bool is_locked = false;

    static auto fields(auto& self) {
        return std::tie(self.level_name, self.players, self.has_unsaved_work, self.is_locked);
    }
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
    std::string speaker;  // If it is chat.
    static auto fields(auto& self) { return std::tie(self.text, self.is_warning, self.speaker); }

    [[nodiscard]] std::string line() const { return speaker.empty() ? text : speaker + ": " + text; }
};

// With the results of a match: the levels that could come next. The first wins a tie.
struct Ballot {
    std::vector<std::string> levels;
    Bytes votes;
    static auto fields(auto& self) { return std::tie(self.levels, self.votes); }
};

// What bots.debug shows to admins.
struct BotView {
    PlayerId bot = 0;
    std::vector<glm::ivec3> path;
    std::vector<glm::ivec3> candidates_mm;  // The chosen one first.
    PlayerId target = most_players;
    std::string token;
    static auto fields(auto& self) {
        return std::tie(self.bot, self.path, self.candidates_mm, self.target, self.token);
    }
};

struct BotViews {
    std::vector<BotView> views;
    static auto fields(auto& self) { return std::tie(self.views); }
};

struct Events {
    Tick tick = 0;
    std::vector<SimEvent> events;
    static auto fields(auto& self) { return std::tie(self.tick, self.events); }
};

// A datagram.
struct Snapshot {
    WorldNumber world = 0;
    Tick tick = 0;
    InputNumber newest_input = 0;  // The last that the receiver's own state includes.
    std::uint8_t serial = 0;       // Rises by one, so that losses can be counted.
    Bytes packed_players;
    static auto fields(auto& self) {
        return std::tie(self.world, self.tick, self.newest_input, self.serial, self.packed_players);
    }
};

using ToClient = std::variant<Refusal, Challenge, Welcome, LevelChange, LevelOffer, LevelData, Edit, Checkup,
                              ChunkSums, Catalogue, Roster, Answer, Notice, Ballot, BotViews, Events,
                              Snapshot, EntityList, Desks, Clipboard>;

}  // namespace cinder
