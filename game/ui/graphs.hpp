// What show.fps and show.net draw.
#pragma once

#include <deque>

#include "engine/render/canvas.hpp"
#include "game/client/online_client.hpp"

namespace cinder {

class FrameGraph {
public:
    void count_frame(Duration length);
    void draw(Canvas& canvas, const std::vector<std::string>& details) const;

private:
    std::deque<float> lengths_ms_;
};

// A bar of ping for each snapshot, and a red one for each that was lost.
void draw_net_graph(Canvas& canvas, const OnlineClient& client);

}  // namespace cinder
