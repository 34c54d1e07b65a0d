#include "game/protocol/snapshots.hpp"

#include <algorithm>

#include "engine/core/bits.hpp"
#include "game/sim/movement.hpp"

namespace cinder {
namespace {

constexpr int player_id_bits = 6;
constexpr int base_age_bits = 6;  // An age of 0 means no base.
constexpr std::size_t largest_player_bytes = 96;

auto as_numbers(const PlayerState& state) {
    return std::apply([](auto... field) { return std::array{static_cast<std::int64_t>(field)...}; },
                      PlayerState::fields(state));
}

// What only the owner's prediction needs is left out.
PlayerState as_others_see(PlayerState state) {
    state.body = {
        .position_mm = state.body.position_mm, .look = state.body.look, .on_ground = state.body.on_ground};
    state.forced_turns = 0;
    return state;
}

bool is_plausible(const PlayerState& state) {
    const Box reachable = Box::around(glm::ivec3(0), farthest_mm);
    return reachable.contains(state.body.position_mm) && reachable.contains(state.body.velocity_mm_s) &&
           state.health <= full_health;
}

}  // namespace

Bytes SnapshotWriter::write(Tick tick, PlayerId viewer, const PlayerStates& players) {
    std::vector<PlayerId> order;
    for (const auto& entry : players) order.push_back(entry.first);
    std::ranges::sort(order, {},
                      [&](PlayerId id) { return std::tuple(id != viewer, slots_[id].last_sent, id); });

    BitWriter bits;
    for (const PlayerId id : order) {
        if (bits.bytes().size() + largest_player_bytes > most_packed_player_bytes) break;
        Slot& slot = slots_[id];
        const PlayerState state = id == viewer ? players.at(id) : as_others_see(players.at(id));
        const PlayerState* base =
            tick - slot.confirmed < (1U << base_age_bits) ? slot.sent.find(slot.confirmed) : nullptr;
        bits.write(1, 1);
        bits.write(id, player_id_bits);
        bits.write(base ? tick - slot.confirmed : 0, base_age_bits);
        const auto now = as_numbers(state);
        const auto then = as_numbers(base ? *base : PlayerState());
        for (std::size_t i = 0; i < now.size(); ++i) bits.write_signed(now[i] - then[i]);
        slot.sent.record(tick, state);
        slot.last_sent = tick;
    }
    bits.write(0, 1);
    return bits.bytes();
}

void SnapshotWriter::confirm(Tick tick) {
    for (Slot& slot : slots_) {
        if (tick > slot.confirmed && slot.sent.find(tick)) slot.confirmed = tick;
    }
}

std::optional<PlayerStates> read_snapshot(Tick tick, ByteView packed, const PlayerHistories& received) {
    PlayerStates players;
    BitReader bits(packed);
    while (bits.read(1) == 1) {
        const auto id = static_cast<PlayerId>(bits.read(player_id_bits));
        const auto age = static_cast<Tick>(bits.read(base_age_bits));
        const PlayerState* base = age > 0 ? received[id].find(tick - age) : nullptr;
        if (age > 0 && !base) return std::nullopt;
        PlayerState state = base ? *base : PlayerState();
        const auto add_difference = [&]<class T>(T& field) {
            field = static_cast<T>(static_cast<std::int64_t>(field) + bits.read_signed());
        };
        std::apply([&](auto&... field) { (add_difference(field), ...); }, PlayerState::fields(state));
        if (!is_plausible(state)) return std::nullopt;
        players[id] = state;
    }
    if (!bits.ok()) return std::nullopt;
    return players;
}

}  // namespace cinder
