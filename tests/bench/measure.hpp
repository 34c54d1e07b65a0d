// What all benchmarks share: a result, and timing two things side by side.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/result.hpp"

namespace cinder {

struct Measurement {
    double ours = 0;
    std::string unit;
    std::optional<double> peer;
    std::string peer_name;
};

double median(std::vector<double> values);

// Runs them in turns, so that a busy machine slows all alike. Gives each one's median CPU seconds.
std::vector<double> time_in_turns(int rounds, const std::vector<std::function<void()>>& contenders);

}  // namespace cinder
