#include "game/client/preferences.hpp"

#include "game/protocol/messages.hpp"

namespace cinder {

Variables preference_variables(Preferences& preferences) {
    Variables variables = {
        text_variable("player.name", preferences.name, longest_player_name, "What others call you."),
        choice_variable("player.colour", preferences.colour, armour_colour_names,
                        "The colour of your armour."),
        number_variable("mouse.sensitivity", preferences.mouse_sensitivity, 0.05, 20,
                        "How fast the mouse turns you."),
        switch_variable("mouse.invert", preferences.mouse_inverted,
                        "Whether pushing the mouse forward looks down."),
        number_variable("render.fov", preferences.field_of_view_degrees, 20, 130,
                        "The vertical field of view, in degrees."),
        number_variable("render.distance", preferences.view_distance, 16, 1024,
                        "How far you see, in blocks."),
        choice_variable("render.quality", preferences.quality, quality_names,
                        "How much work goes into the picture; auto follows the frame time."),
        number_variable("render.scale", preferences.render_scale, 0.25, 2,
                        "The size at which the world is drawn; 1 is the window's."),
        number_variable("render.maxfps", preferences.most_frames_per_second, 0, 1000,
                        "The most frames a second; 0 for no limit."),
        switch_variable("render.vsync", preferences.vsync, "Whether frames wait for the display."),
        number_variable("build.speed", preferences.flight_pace, 0, flight_paces.size() - 1,
                        "How fast you fly; each step doubles it."),
        text_variable("build.hotbar", preferences.hotbar, 2000,
                      "The blocks in your hotbar, such as \"stone brick#ff8080\"."),
        text_variable("build.colours", preferences.recent_colours, 200, "The colours that you picked last."),
    };
    for (Variable& variable : variables) variable.is_saved = true;
    // Saving these would start the next game with a strange picture and no hint of why.
    Instruments& instruments = preferences.instruments;
    variables.insert(
        variables.end(),
        {
            switch_variable("hud.visible", preferences.hud_visible,
                            "Whether the HUD, cursor and weapon show."),
            switch_variable("show.fps", instruments.frame_graph,
                            "Shows the frame rate and a graph of frame times."),
            switch_variable("show.net", instruments.net_graph,
                            "Shows a graph of ping and loss, and the bytes that are sent."),
            switch_variable("show.chunks", instruments.chunk_borders, "Shows the borders of nearby chunks."),
            switch_variable("show.wireframe", instruments.wireframe,
                            "Shows the edges of the triangles that are drawn."),
            switch_variable("show.light", instruments.light_only,
                            "Shows light alone, with no pictures or tints."),
            switch_variable("show.colliders", instruments.colliders,
                            "Shows players' boxes and the rays that bolts and sparks sweep."),
            switch_variable("cull.frustum", instruments.cull_frustum, "Skips what is outside the view."),
            switch_variable("cull.facing", instruments.cull_facing, "Skips faces that point away."),
            switch_variable("cull.occlusion", instruments.cull_occlusion, "Skips what walls hide."),
        });
    return variables;
}

}  // namespace cinder
