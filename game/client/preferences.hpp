// A player's own choices, which no server can change.
#pragma once

#include "engine/console/variable.hpp"
#include "game/protocol/messages.hpp"

namespace cinder {

enum class Quality : std::uint8_t { automatic, low, medium, high };
inline const std::vector<std::string> quality_names = {"auto", "low", "medium", "high"};

// For looking into how the game works. None of it is saved.
struct Instruments {
    bool frame_graph = false;
    bool net_graph = false;
    bool chunk_borders = false;
    bool wireframe = false;
    bool light_only = false;
    bool colliders = false;
    bool cull_frustum = true;
    bool cull_facing = true;
    bool cull_occlusion = true;
};

struct Preferences {
    std::string name = "player";
    ArmourColour colour = ArmourColour::automatic;
    double mouse_sensitivity = 1;
    bool mouse_inverted = false;
    double field_of_view_degrees = 72;
    int view_distance = 128;  // Blocks.
    int most_frames_per_second = 240;
    bool vsync = true;
    bool hud_visible = true;
    Quality quality = Quality::automatic;
    double render_scale = 1;
    int flight_pace = usual_flight_pace;
    std::string hotbar = "usual";
    std::string recent_colours = "none";
    Instruments instruments;
};

Variables preference_variables(Preferences& preferences);

}  // namespace cinder
