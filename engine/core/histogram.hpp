// Counts durations to within 1%, in fixed memory however long it runs.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/time.hpp"

namespace cinder {

class TimeHistogram {
public:
    void add(Duration duration);
    // What was added after `earlier`, a copy of this one.
    [[nodiscard]] TimeHistogram since(const TimeHistogram& earlier) const;
    // The time that this share of all stayed within; 0 if there are none.
    [[nodiscard]] double milliseconds_at(double share) const;

private:
    std::array<std::uint32_t, 2048> counts_{};
};

}  // namespace cinder
