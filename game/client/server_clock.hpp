// Says which moment of the server's time to draw: just far enough in the past that it lies between snapshots,
// however late and however unevenly they have been coming.
#pragma once

#include <optional>

#include "game/sim/player.hpp"

namespace cinder {

class ServerClock {
public:
    void snapshot_arrived(Tick tick, Time now);
    // All that had arrived by now has been read. Time spent on a slow frame is not the link's fault.
    void looked(Time now) { looked_at_ = now; }

    [[nodiscard]] double shown_tick(Time now) const { return std::max(0.0, estimate(now) - delay_ticks_); }
    [[nodiscard]] double delay_ticks() const { return delay_ticks_; }

private:
    // The newest tick that would have arrived by now, on an average day.
    [[nodiscard]] double estimate(Time now) const {
        return anchor_tick_ + to_seconds(now - anchor_time_.value_or(now)) * ticks_per_second;
    }

    double anchor_tick_ = 0;
    std::optional<Time> anchor_time_;
    Tick newest_tick_ = 0;
    Time looked_at_;
    double worst_wait_ticks_ = 2;  // Lately.
    double delay_ticks_ = 3;
};

}  // namespace cinder
