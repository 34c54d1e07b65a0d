#include "game/window/frame_pacer.hpp"

#include <thread>

#include "engine/render/render_target.hpp"

namespace cinder {

Duration FramePacer::begin_frame() {
    waited_ = {};
    const Time last_start = std::exchange(frame_start_, Clock::now());
    return frame_start_ - last_start;
}

void FramePacer::measure_load() {
    if (!is_automatic()) return;
    wait_for_drawing();
    governor_.count_frame(Clock::now() - frame_start_ - waited_, frame_start_);
}

void FramePacer::sleep_to_cap(int instead) const {
    const int cap = instead > 0 ? instead : frame_cap();
    if (cap > 0) std::this_thread::sleep_until(frame_start_ + Duration(1s) / cap);
}

PictureChoice FramePacer::picture(bool for_screenshot) {
    if (!is_automatic()) return {preferences_.quality, preferences_.render_scale};
    if (for_screenshot) governor_.hold(frame_start_);
    return {governor_.choice().quality,
            preferences_.render_scale * (for_screenshot ? 1 : governor_.choice().scale)};
}

int FramePacer::frame_cap() const {
    constexpr int fewest_that_feed_the_connection = 5;
    if (preferences_.most_frames_per_second == 0) return 0;
    const int chosen = std::max(preferences_.most_frames_per_second, fewest_that_feed_the_connection);
    return is_automatic() ? std::min(chosen, governor_.frame_cap()) : chosen;
}

}  // namespace cinder
