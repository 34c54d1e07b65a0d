// Times frames, holds them to the cap, and says how fine a picture there is time for.
#pragma once

#include "game/view/quality_governor.hpp"

namespace cinder {

class FramePacer {
public:
    explicit FramePacer(const Preferences& preferences) : preferences_(preferences) {}

    // Gives the length of the frame before.
    Duration begin_frame();
    // The time since `since` went on waiting, and says nothing of the load.
    void excuse(Time since) { waited_ += Clock::now() - since; }
    // Call it before presenting a frame that shows the game as it usually is.
    void measure_load();
    // `instead` replaces the cap, unless it is 0.
    void sleep_to_cap(int instead) const;

    [[nodiscard]] Time frame_start() const { return frame_start_; }
    // A screenshot never loses resolution to the governor.
    PictureChoice picture(bool for_screenshot);
    // 0 for none.
    [[nodiscard]] int frame_cap() const;

private:
    [[nodiscard]] bool is_automatic() const { return preferences_.quality == Quality::automatic; }

    const Preferences& preferences_;
    QualityGovernor governor_;
    Time frame_start_ = Clock::now();
    Duration waited_{};
};

}  // namespace cinder
