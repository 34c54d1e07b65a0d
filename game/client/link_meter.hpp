// The recent health of a link, for the net graph.
#pragma once

#include <deque>

#include "engine/net/host.hpp"

namespace cinder {

class LinkMeter {
public:
    static constexpr std::size_t samples_kept = 240;

    // One for each snapshot that the server sent.
    struct Sample {
        bool is_lost = false;
        int ping_ms = 0;
        Time time;
        Traffic traffic;
    };

    void snapshot_arrived(std::uint8_t serial, Sample sample);

    [[nodiscard]] const std::deque<Sample>& samples() const { return samples_; }
    // Those that came too late to use count too.
    [[nodiscard]] double share_lost() const;
    [[nodiscard]] Traffic per_second() const;
    [[nodiscard]] Duration silence(Time now) const {
        return samples_.empty() ? Duration() : now - samples_.back().time;
    }

private:
    std::deque<Sample> samples_;
    std::uint8_t serial_ = 0;
};

}  // namespace cinder
