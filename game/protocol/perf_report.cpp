#include "game/protocol/perf_report.hpp"

#include <nlohmann/json.hpp>

namespace cinder {

PerfReport::PerfReport(Console& console, std::function<PerfTotals()> totals) : totals_(std::move(totals)) {
    console.add_command("perf.report", "", "Prints frame times, tick times and traffic since perf.reset.",
                        [this]() -> Reply { return json(); });
    console.add_command("perf.reset", "", "Starts measuring afresh for perf.report.", [this]() -> Reply {
        reset();
        return "";
    });
}

void PerfReport::reset() {
    at_reset_ = totals_();
    reset_time_ = Clock::now();
}

std::string PerfReport::json() const {
    using Json = nlohmann::ordered_json;
    const auto rounded = [](double number) { return std::round(number * 1000) / 1000; };
    const auto spread = [&](const TimeHistogram& times) {
        return Json{{"p50", rounded(times.milliseconds_at(0.5))},
                    {"p99", rounded(times.milliseconds_at(0.99))},
                    {"max", rounded(times.milliseconds_at(1))}};
    };
    const PerfTotals now = totals_();
    return Json{{"seconds", rounded(to_seconds(Clock::now() - reset_time_))},
                {"frame_ms", spread(now.frames.since(at_reset_.frames))},
                {"tick_ms", spread(now.ticks.since(at_reset_.ticks))},
                {"missed_ticks", now.missed_ticks - at_reset_.missed_ticks},
                {"bytes_in", now.traffic.bytes_in - at_reset_.traffic.bytes_in},
                {"bytes_out", now.traffic.bytes_out - at_reset_.traffic.bytes_out}}
        .dump();
}

}  // namespace cinder
