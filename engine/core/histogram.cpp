#include "engine/core/histogram.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace cinder {
namespace {

constexpr double shortest_ms = 0.0005;
constexpr double log_of_step = 0.01;

}  // namespace

void TimeHistogram::add(Duration duration) {
    const double steps = std::log(std::max(to_seconds(duration) * 1000 / shortest_ms, 1.0)) / log_of_step;
    ++counts_[std::min<std::size_t>(std::lround(steps), counts_.size() - 1)];
}

TimeHistogram TimeHistogram::since(const TimeHistogram& earlier) const {
    TimeHistogram added;
    std::ranges::transform(counts_, earlier.counts_, added.counts_.begin(), std::minus());
    return added;
}

double TimeHistogram::milliseconds_at(double share) const {
    double left = share * std::accumulate(counts_.begin(), counts_.end(), 0.0);
    const auto reached =
        std::ranges::find_if(counts_, [&](std::uint32_t count) { return count > 0 && (left -= count) <= 0; });
    return reached == counts_.end()
               ? 0
               : shortest_ms * std::exp(log_of_step * static_cast<double>(reached - counts_.begin()));
}

}  // namespace cinder
