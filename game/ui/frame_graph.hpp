// What show.fps draws: the frame rate, and a bar for each recent frame.
#pragma once

#include <deque>

#include "engine/core/time.hpp"
#include "engine/render/canvas.hpp"

namespace cinder {

class FrameGraph {
public:
    void count_frame(Duration length);
    void draw(Canvas& canvas, std::span<const std::string> details) const;

private:
    std::deque<float> lengths_ms_;
};

}  // namespace cinder
