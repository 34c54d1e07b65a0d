#include "game/client/preferences.hpp"

#include "game/protocol/messages.hpp"

namespace cinder {

Variables preference_variables(Preferences& preferences) {
    Variables variables = {
        text_variable("player.name", preferences.name, longest_player_name,
                      "Your name, from the next game that you join."),
        number_variable("mouse.sensitivity", preferences.mouse_sensitivity, 0.05, 20,
                        "How fast the mouse turns you."),
        switch_variable("mouse.invert", preferences.mouse_inverted,
                        "Whether pushing the mouse forward looks down."),
        number_variable("render.fov", preferences.field_of_view_degrees, 20, 130,
                        "The vertical field of view, in degrees."),
        number_variable("render.distance", preferences.view_distance, 16, 1024,
                        "How far you see, in blocks."),
        number_variable("render.maxfps", preferences.most_frames_per_second, 0, 1000,
                        "The most frames a second; 0 for no limit."),
        switch_variable("render.vsync", preferences.vsync, "Whether frames wait for the display."),
    };
    for (Variable& variable : variables) variable.is_saved = true;
    // Saving this one would start the next game with no HUD and no hint of why.
    variables.push_back(
        switch_variable("hud.visible", preferences.hud_visible, "Whether the HUD, cursor and weapon show."));
    return variables;
}

}  // namespace cinder
