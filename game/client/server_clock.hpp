// Says which moment of the server's time to draw: a little in the past, so that it lies between snapshots.
#pragma once

#include "game/sim/player.hpp"

namespace cinder {

class ServerClock {
public:
    void snapshot_arrived(Tick tick, Time now) {
        const double error = tick - estimate(now);
        // Following slowly irons out jitter; a large error is a stall or a new server.
        anchor_tick_ =
            !anchor_time_ || std::abs(error) > jump_ticks ? tick : estimate(now) + error * follow_rate;
        anchor_time_ = now;
    }

    [[nodiscard]] double shown_tick(Time now) const { return std::max(0.0, estimate(now) - delay_ticks); }

private:
    static constexpr double delay_ticks = 3;
    static constexpr double jump_ticks = 12;
    static constexpr double follow_rate = 0.05;

    [[nodiscard]] double estimate(Time now) const {
        return anchor_tick_ + to_seconds(now - anchor_time_.value_or(now)) * ticks_per_second;
    }

    double anchor_tick_ = 0;
    std::optional<Time> anchor_time_;
};

}  // namespace cinder
