#include "game/client/link_meter.hpp"

#include <algorithm>

namespace cinder {

void LinkMeter::snapshot_arrived(std::uint8_t serial, Sample sample) {
    const auto lost = static_cast<std::uint8_t>(serial - std::exchange(serial_, serial) - 1);
    if (!samples_.empty())
        samples_.insert(samples_.end(), lost, {true, sample.ping_ms, sample.time, sample.traffic});
    samples_.push_back(sample);
    while (samples_.size() > samples_kept) samples_.pop_front();
}

double LinkMeter::share_lost() const {
    return static_cast<double>(std::ranges::count_if(samples_, &Sample::is_lost)) /
           std::max(static_cast<double>(samples_.size()), 1.0);
}

Traffic LinkMeter::per_second() const {
    if (samples_.empty()) return {};
    const Sample& first = samples_.front();
    const Sample& last = samples_.back();
    const auto rate = [&](std::uint64_t bytes) {
        return static_cast<std::uint64_t>(static_cast<double>(bytes) /
                                          std::max(to_seconds(last.time - first.time), 0.1));
    };
    return {rate(last.traffic.bytes_in - first.traffic.bytes_in),
            rate(last.traffic.bytes_out - first.traffic.bytes_out)};
}

}  // namespace cinder
