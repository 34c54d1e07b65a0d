// Players' states as bit-packed differences from the last state of each that the client confirmed.
//
// Position and look are first carried on from that state at the rate that they had then, and only the miss
// is sent, in a code that suits the size of the miss before. Both ends keep the same records to do so.
#pragma once

#include "game/sim/player.hpp"

namespace cinder {

// Leaves room in a datagram for the rest of the Snapshot.
constexpr std::size_t most_packed_player_bytes = 1170;

class SnapshotRecords {
public:
    static constexpr Tick ticks_kept = 32;
    static constexpr std::size_t moving_fields = 5;
    using Numbers =
        std::array<std::int32_t,
                   std::tuple_size_v<decltype(PlayerState::fields(std::declval<PlayerState&>()))>>;

    struct Record {
        Tick tick = 0;
        Numbers numbers{};
        std::array<std::int32_t, moving_fields> sixteenths_per_tick{};
        std::array<std::uint8_t, moving_fields> plain_bits{};
    };

    Record& slot(Tick tick, PlayerId id) { return records_[tick % ticks_kept * most_players + id]; }

private:
    std::vector<Record> records_ = std::vector<Record>(std::size_t{ticks_kept} * most_players);
};

// A state as a row of numbers, and back. Empty for numbers that no player could have.
SnapshotRecords::Numbers exact_numbers_of(const PlayerState& state);
std::optional<PlayerState> state_of_exact(const SnapshotRecords::Numbers& numbers);

// The server has one for each client.
class SnapshotWriter {
public:
    // The viewer is exact and always fits; the others are rounded. Whoever does not fit goes first next time.
    Bytes write(Tick tick, PlayerId viewer, const PlayerStates& players);
    void confirm(Tick tick);

private:
    SnapshotRecords sent_;
    std::array<Tick, most_players> confirmed_{};
    PlayerId first_in_line_ = 0;
};

class SnapshotReader {
public:
    // Empty if the bytes are damaged or build on something that never arrived.
    std::optional<PlayerStates> read(Tick tick, ByteView packed);

private:
    SnapshotRecords received_;
};

}  // namespace cinder
