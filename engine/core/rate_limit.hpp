// Lets work through at a steady rate, after a first burst. Each piece of work costs a length of time.
#pragma once

#include <algorithm>

#include "engine/core/time.hpp"

namespace cinder {

class RateLimit {
public:
    explicit RateLimit(Duration burst) : burst_(burst) {}

    [[nodiscard]] bool allows(Time now) const { return paid_until_ <= now + burst_; }
    [[nodiscard]] bool is_rested(Time now) const { return paid_until_ <= now; }
    void charge(Duration cost, Time now) { paid_until_ = std::max(paid_until_, now) + cost; }

    bool try_charge(Duration cost, Time now) {
        if (!allows(now)) return false;
        charge(cost, now);
        return true;
    }

private:
    Duration burst_;
    Time paid_until_;
};

}  // namespace cinder
