#include "game/client/server_clock.hpp"

#include <algorithm>

namespace cinder {
namespace {

// Following slowly irons out jitter; a larger error is a stall or a new server.
constexpr double follow_rate = 0.03;
constexpr double jump_ticks = 12;

constexpr double least_delay_ticks = 2;
// More would use up the time by which the server rewinds for a shot.
constexpr double most_delay_ticks = 6;
constexpr double forgotten_each_tick = 0.003;
// The picture runs this much slower or faster while the delay changes, which nobody notices.
constexpr double fastest_change = 0.04;

}  // namespace

void ServerClock::snapshot_arrived(Tick tick, Time now) {
    const double error = tick - estimate(now);
    const double waited = estimate(looked_at_) - std::exchange(newest_tick_, tick);
    const bool jumps = !anchor_time_ || std::abs(error) > jump_ticks;
    anchor_tick_ = jumps ? tick : estimate(now) + error * follow_rate;
    anchor_time_ = now;
    if (jumps) return;

    worst_wait_ticks_ = std::min(std::max(waited, worst_wait_ticks_ - forgotten_each_tick), most_delay_ticks);
    const double wanted = std::clamp(worst_wait_ticks_ + 0.75, least_delay_ticks, most_delay_ticks);
    delay_ticks_ += std::clamp(wanted - delay_ticks_, -fastest_change, fastest_change);
}

}  // namespace cinder
