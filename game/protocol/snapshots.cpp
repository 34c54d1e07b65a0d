#include "game/protocol/snapshots.hpp"

#include "engine/core/bits.hpp"
#include "game/sim/movement.hpp"

namespace cinder {
namespace {

using Record = SnapshotRecords::Record;
using Numbers = SnapshotRecords::Numbers;
constexpr std::size_t moving_fields = SnapshotRecords::moving_fields;
constexpr std::size_t yaw_field = 3;
constexpr std::size_t on_ground_field = moving_fields;
constexpr std::size_t largest_player_bytes = 144;

// For other players: 2 cm, a sixth of a degree of yaw and a third of pitch.
constexpr std::array<int, moving_fields> coarse_units = {20, 20, 20, 32, 64};
constexpr int coarse_turn = 65'536 / coarse_units[yaw_field];

// What only the owner's prediction needs is left out for the others.
Numbers numbers_of(PlayerState state, bool is_viewer) {
    if (!is_viewer) {
        state.body = {.position_mm = state.body.position_mm,
                      .look = state.body.look,
                      .on_ground = state.body.on_ground,
                      .crouched = state.body.crouched,
                      .guarding = state.body.guarding,
                      .weapon = state.body.weapon,
                      .ride = state.body.ride,
                      .ride_mm = state.body.ride_mm};
        state.forced_turns = state.nudges = 0;
    }
    Numbers numbers = std::apply([](auto... field) { return Numbers{static_cast<std::int32_t>(field)...}; },
                                 PlayerState::fields(state));
    for (std::size_t i = 0; i < moving_fields && !is_viewer; ++i)
        numbers[i] = (numbers[i] + (numbers[i] < 0 ? -1 : 1) * coarse_units[i] / 2) / coarse_units[i];
    return numbers;
}

std::optional<PlayerState> state_of(const Numbers& numbers, bool is_viewer) {
    PlayerState state;
    std::size_t i = 0;
    const auto take = [&]<class T>(T& field) {
        field = static_cast<T>(std::int64_t{numbers[i]} *
                               (i < moving_fields && !is_viewer ? coarse_units[i] : 1));
        ++i;
    };
    std::apply([&](auto&... field) { (take(field), ...); }, PlayerState::fields(state));
    const Box reachable = Box::around(glm::ivec3(0), farthest_mm);
    const bool plausible = reachable.contains(state.body.position_mm) &&
                           reachable.contains(state.body.velocity_mm_s) && state.health <= full_health &&
                           state.body.weapon <= last_of(Weapon()) && state.team <= last_of(Team());
    return plausible ? std::optional(state) : std::nullopt;
}

std::int64_t expected_number(const Record& base, std::size_t field, Tick age) {
    return base.numbers[field] + ((std::int64_t{base.sixteenths_per_tick[field]} * age + 8) >> 4);
}

// The same at both ends. An age of 0 means that there is no base.
void learn(Record& record, const Record& base, Tick age) {
    constexpr std::int64_t fastest = 1 << 16;
    constexpr int most_plain_bits = 12;
    for (std::size_t i = 0; i < moving_fields && age > 0; ++i) {
        const std::int64_t change = std::int64_t{record.numbers[i]} - base.numbers[i];
        const int miss_bits =
            static_cast<int>(std::bit_width(zigzag(record.numbers[i] - expected_number(base, i, age))));
        const bool leapt = std::abs(change) > fastest;
        record.sixteenths_per_tick[i] =
            leapt ? 0 : static_cast<std::int32_t>(change) * 16 / static_cast<std::int32_t>(age);
        record.plain_bits[i] = static_cast<std::uint8_t>(
            std::min((std::max(miss_bits - 1, 0) + base.plain_bits[i] + (miss_bits > 1 ? 1 : 0)) / 2,
                     most_plain_bits));
    }
}

void write_player(BitWriter& bits, const Record& record, const Record& base, Tick age) {
    for (std::size_t i = 0; i < moving_fields; ++i)
        bits.write_signed(record.numbers[i] - expected_number(base, i, age), base.plain_bits[i]);
    bits.write(record.numbers[on_ground_field], 1);
    constexpr std::size_t first_rare = on_ground_field + 1;
    const bool rest_changed = !std::equal(record.numbers.begin() + first_rare, record.numbers.end(),
                                          base.numbers.begin() + first_rare);
    bits.write(rest_changed ? 1 : 0, 1);
    for (std::size_t i = first_rare; i < record.numbers.size() && rest_changed; ++i)
        bits.write_signed(record.numbers[i] - base.numbers[i]);
}

Numbers read_player(BitReader& bits, const Record& base, Tick age) {
    Numbers numbers = base.numbers;
    for (std::size_t i = 0; i < moving_fields; ++i)
        numbers[i] =
            static_cast<std::int32_t>(expected_number(base, i, age) + bits.read_signed(base.plain_bits[i]));
    numbers[on_ground_field] = static_cast<std::int32_t>(bits.read(1));
    const bool rest_changed = bits.read(1) == 1;
    for (std::size_t i = on_ground_field + 1; i < numbers.size() && rest_changed; ++i)
        numbers[i] = static_cast<std::int32_t>(numbers[i] + bits.read_signed());
    return numbers;
}

}  // namespace

Numbers exact_numbers_of(const PlayerState& state) {
    return numbers_of(state, true);
}

std::optional<PlayerState> state_of_exact(const Numbers& numbers) {
    return state_of(numbers, true);
}

// A count of players, and then for each: its id and its base's age, both as steps from the one before.
Bytes SnapshotWriter::write(Tick tick, PlayerId viewer, const PlayerStates& players) {
    BitWriter bits;
    bits.write(0, 8);
    std::uint8_t count = 0;
    int last_id = -1;
    int last_age = 0;
    const auto add = [&](PlayerId id, const PlayerState& state) {
        const Tick age = confirmed_[id] != 0 && tick - confirmed_[id] < SnapshotRecords::ticks_kept
                             ? tick - confirmed_[id]
                             : 0;
        const Record base = age > 0 ? sent_.slot(tick - age, id) : Record();
        Record& record = sent_.slot(tick, id) = {tick, numbers_of(state, id == viewer)};
        // Yaw counts on past a full turn, so that turning round is no leap.
        const int turn = id == viewer ? 65'536 : coarse_turn;
        const std::int32_t base_yaw =
            std::abs(base.numbers[yaw_field]) < 1 << 24 ? base.numbers[yaw_field] : 0;
        record.numbers[yaw_field] =
            base_yaw + ((record.numbers[yaw_field] - base_yaw + turn / 2) & (turn - 1)) - turn / 2;
        bits.write_signed(id - std::exchange(last_id, id) - 1);
        bits.write_signed(static_cast<int>(age) - std::exchange(last_age, static_cast<int>(age)));
        write_player(bits, record, base, age);
        learn(record, base, age);
        ++count;
    };

    add(viewer, players.at(viewer));
    auto next = players.lower_bound(first_in_line_);
    for (std::size_t left = players.size(); left > 0; --left, ++next) {
        if (next == players.end()) next = players.begin();
        if (bits.whole_bytes() + largest_player_bytes > most_packed_player_bytes) {
            first_in_line_ = next->first;
            break;
        }
        if (next->first != viewer) add(next->first, next->second);
    }
    Bytes packed = bits.finish();
    packed.front() = count;
    return packed;
}

void SnapshotWriter::confirm(Tick tick) {
    for (PlayerId id = 0; id < most_players; ++id) {
        if (tick > confirmed_[id] && sent_.slot(tick, id).tick == tick) confirmed_[id] = tick;
    }
}

std::optional<PlayerStates> SnapshotReader::read(Tick tick, ByteView packed) {
    PlayerStates players;
    BitReader bits(packed);
    std::int64_t number = -1;
    std::int64_t age = 0;
    for (std::uint64_t left = bits.read(8); left > 0; --left) {
        number += bits.read_signed() + 1;
        age += bits.read_signed();
        if (number < 0 || number >= most_players || age < 0 || age >= SnapshotRecords::ticks_kept)
            return std::nullopt;
        const auto id = static_cast<PlayerId>(number);
        const auto ticks = static_cast<Tick>(age);
        const Record base = age > 0 ? received_.slot(tick - ticks, id) : Record{tick};
        Record& record = received_.slot(tick, id) = {tick, read_player(bits, base, ticks)};
        learn(record, base, ticks);
        const auto state = state_of(record.numbers, players.empty());
        if (!bits.ok() || base.tick != tick - ticks || !state) return std::nullopt;
        players[id] = *state;
    }
    return players;
}

}  // namespace cinder
