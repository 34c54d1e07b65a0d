// What a server keeps for one link, from its first word to its last.
#pragma once

#include <deque>

#include "engine/core/crypto.hpp"
#include "engine/core/rate_limit.hpp"
#include "game/editor/piece.hpp"
#include "game/protocol/snapshots.hpp"
#include "game/server/input_queue.hpp"
#include "game/server/level_parcel.hpp"

namespace cinder {

struct Peer {
    enum class Stage : std::uint8_t { connected, challenged, knocking, seated, gone };
    enum class Transfer : std::uint8_t { packing, offered, sent, done };

    LinkId link = 0;
    Address address;
    Stage stage = Stage::connected;
    Time progressed_at;  // On its way into the game.
    Time heard_at;
    RateLimit messages{2s};

    std::optional<SecretChannel> channel;
    Join join;
    PlayerId player = 0;  // Once seated.

    LevelParcel parcel;
    Transfer transfer = Transfer::packing;
    WorldNumber loaded_world = 0;
    RateLimit repairs{1s};

    struct WaitingRequest {
        Statement statement;
        Bytes attachment;
    };
    std::deque<WaitingRequest> requests;
    Bytes attachment;                        // For the next one.
    std::shared_ptr<const Piece> clipboard;  // As the client has it.
    RateLimit allowance{3s};
    InputQueue inputs;
    std::optional<SnapshotWriter> snapshots;
    std::uint8_t snapshot_serial = 0;

    [[nodiscard]] bool is_seated() const { return stage == Stage::seated; }
};

}  // namespace cinder
