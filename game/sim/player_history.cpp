#include "game/sim/player_history.hpp"

#include <algorithm>

namespace cinder {

void PlayerHistory::record(Tick tick, const PlayerState& state) {
    records_.push_back({tick, state});
    while (tick - records_.front().tick > ticks_kept) records_.pop_front();
}

const PlayerState* PlayerHistory::find(Tick tick) const {
    const auto found = std::ranges::lower_bound(records_, tick, {}, &Record::tick);
    return found != records_.end() && found->tick == tick ? &found->state : nullptr;
}

Pose PlayerHistory::pose_at(double tick) const {
    const auto after = std::ranges::upper_bound(
        records_, tick, {}, [](const Record& record) { return static_cast<double>(record.tick); });
    const Record& before = after == records_.begin() ? *after : *std::prev(after);
    const Body& from = before.state.body;
    Pose pose{.feet = to_blocks(from.position_mm),
              .look_degrees = from.look.degrees(),
              .state = before.state,
              .ride_mm = static_cast<double>(from.ride_mm)};
    // A replay can stand exactly on its newest tick, and the player is still moving then.
    if (after == records_.end() && tick == before.tick && records_.size() > 1)
        pose.velocity = pose_at(tick - 0.5).velocity;
    if (after == records_.begin() || after == records_.end() ||
        after->state.forced_moves != before.state.forced_moves)
        return pose;

    const Body& to = after->state.body;
    const double ticks_between = after->tick - before.tick;
    const double share = (tick - before.tick) / ticks_between;
    const glm::dvec3 travel = to_blocks(to.position_mm - from.position_mm);
    glm::dvec2 turn = to.look.degrees() - from.look.degrees();
    turn.x = std::remainder(turn.x, 360);
    pose.feet += travel * share;
    pose.look_degrees += turn * share;
    pose.velocity = travel * (ticks_per_second / ticks_between);
    if (from.ride == to.ride) pose.ride_mm += (static_cast<double>(to.ride_mm) - from.ride_mm) * share;
    return pose;
}

}  // namespace cinder
