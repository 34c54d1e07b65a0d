// Players' states as bit-packed differences from the last state of each that the client confirmed.
#pragma once

#include "engine/core/bytes.hpp"
#include "game/sim/player_history.hpp"

namespace cinder {

// Leaves room in a datagram for the rest of the Snapshot.
constexpr std::size_t most_packed_player_bytes = 1170;

using PlayerHistories = std::array<PlayerHistory, most_players>;

// The server has one for each client.
class SnapshotWriter {
public:
    // The viewer always fits. Of the others, those that have waited longest go first.
    Bytes write(Tick tick, PlayerId viewer, const PlayerStates& players);
    void confirm(Tick tick);

private:
    struct Slot {
        PlayerHistory sent;
        Tick last_sent = 0;
        Tick confirmed = 0;
    };

    std::array<Slot, most_players> slots_;
};

// `received` holds what earlier snapshots gave. Empty if the bytes are damaged or build on something else.
std::optional<PlayerStates> read_snapshot(Tick tick, ByteView packed, const PlayerHistories& received);

}  // namespace cinder
