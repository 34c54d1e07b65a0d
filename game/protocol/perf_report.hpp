// perf.report and perf.reset, which a server and a client each answer from their own meters.
#pragma once

#include "engine/console/console.hpp"
#include "engine/core/histogram.hpp"
#include "engine/net/host.hpp"

namespace cinder {

// Since the program started.
struct PerfTotals {
    TimeHistogram frames;
    TimeHistogram ticks;
    Traffic traffic;
    std::uint64_t missed_ticks = 0;
};

class PerfReport {
public:
    PerfReport(Console& console, std::function<PerfTotals()> totals);
    PerfReport(const PerfReport&) = delete;
    PerfReport& operator=(const PerfReport&) = delete;
    ~PerfReport() = default;

    void reset();

private:
    [[nodiscard]] std::string json() const;

    std::function<PerfTotals()> totals_;
    PerfTotals at_reset_;
    Time reset_time_ = Clock::now();
};

}  // namespace cinder
