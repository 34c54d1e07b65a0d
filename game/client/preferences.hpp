// A player's own choices, which no server can change.
#pragma once

#include "engine/console/variable.hpp"

namespace cinder {

struct Preferences {
    std::string name = "player";
    double mouse_sensitivity = 1;
    bool mouse_inverted = false;
    double field_of_view_degrees = 72;
    int view_distance = 128;  // Blocks.
    int most_frames_per_second = 240;
    bool vsync = true;
    bool hud_visible = true;
};

Variables preference_variables(Preferences& preferences);

}  // namespace cinder
