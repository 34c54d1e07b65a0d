#include "tests/bench/measure.hpp"

#include <algorithm>
#include <ctime>

namespace cinder {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

std::vector<double> time_in_turns(int rounds, const std::vector<std::function<void()>>& contenders) {
    std::vector<std::vector<double>> seconds(contenders.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < contenders.size(); ++i) {
            const std::clock_t start = std::clock();
            contenders[i]();
            seconds[i].push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
    }
    std::vector<double> medians(seconds.size());
    std::ranges::transform(seconds, medians.begin(), median);
    return medians;
}

}  // namespace cinder
