// render.quality = auto: trades picture for frame time. It changes seldom and learns what each change costs,
// so that it settles and does not flicker.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/core/time.hpp"
#include "game/client/preferences.hpp"

namespace cinder {

struct PictureChoice {
    Quality quality = Quality::low;
    double scale = 1;
    bool operator==(const PictureChoice&) const = default;
};

class QualityGovernor {
public:
    // `work` leaves out any waiting for the display or for the frame cap.
    void count_frame(Duration work, Time now);
    // Keeps the picture from getting finer for a while, so that screenshots match.
    void hold(Time now);

    [[nodiscard]] PictureChoice choice() const { return rungs[rung_]; }
    // A rate that can be held steadily, leaving time for the server and the workers.
    [[nodiscard]] int frame_cap() const { return frame_caps[cap_]; }

private:
    static constexpr std::array<PictureChoice, 5> rungs = {{{Quality::low, 0.5},
                                                            {Quality::low, 0.7},
                                                            {Quality::low, 1},
                                                            {Quality::medium, 1},
                                                            {Quality::high, 1}}};
    static constexpr std::size_t plain_rung = 2;
    static constexpr std::array frame_caps = {30, 45, 60, 90, 120, 165, 240, 1000};

    [[nodiscard]] double predicted_ms(std::size_t rung, double load_ms) const {
        return load_ms * costs_[rung] / costs_[rung_];
    }
    [[nodiscard]] std::size_t wanted_rung(double load_ms) const;
    void follow_load(double load_ms, Time now);
    void follow_cap(double load_ms, Time now);

    std::size_t rung_ = plain_rung;
    std::size_t cap_ = frame_caps.size() - 1;
    std::array<double, rungs.size()> costs_ = {0.4, 0.65, 1, 1.6, 3};  // Guesses, until they are measured.
    std::optional<std::pair<std::size_t, double>> before_change_;      // The rung, and the load on it.
    std::vector<Duration> spell_;
    Time spell_ends_;
    int spells_wanting_change_ = 0;
    Time may_rise_at_;
    Time cap_may_rise_at_;
    Duration wait_after_fall_ = 5s;
};

}  // namespace cinder
