#include "game/client/preferences.hpp"

#include "game/editor/brushes.hpp"

namespace cinder {
namespace {

// One with a label is on the settings screens.
Variable labelled(const char* label, Variable variable) {
    variable.label = label;
    return variable;
}

Variables picture_settings(Preferences& preferences) {
    ParticleSettings& particles = preferences.particles;
    return {
        labelled("Full screen", switch_variable("render.fullscreen", preferences.full_screen,
                                                "Whether the game fills the screen.")),
        labelled("Quality",
                 choice_variable("render.quality", preferences.quality, quality_names,
                                 "How much work goes into the picture; auto follows the frame time.")),
        labelled("Style", choice_variable("render.style", preferences.style, {"smooth", "pixel"},
                                          "Whether the brightness of light is smooth or comes in bands.")),
        number_variable("render.bands", preferences.light_bands, {3, 16},
                        "The levels of brightness in the pixel style."),
        labelled("Field of view", number_variable("render.fov", preferences.field_of_view_degrees,
                                                  {20, 130, "degrees"}, "The vertical field of view.")),
        labelled("View distance", number_variable("render.distance", preferences.view_distance,
                                                  {16, 1024, "blocks"}, "How far you see.")),
        labelled("Resolution", number_variable("render.scale", preferences.render_scale, {0.25, 2},
                                               "The size at which the world is drawn; 1 is the window's.")),
        labelled("Frame cap", number_variable("render.maxfps", preferences.most_frames_per_second,
                                              {0, 1000, "a second"}, "The most frames; 0 for no limit.")),
        labelled("V-sync",
                 switch_variable("render.vsync", preferences.vsync, "Whether frames wait for the display.")),
        labelled("Corner shade", number_variable("render.occlusion", preferences.occlusion, {0, 1},
                                                 "How much ambient occlusion darkens corners.")),
        labelled("Glow",
                 number_variable("render.glow", preferences.glow, {0, 3},
                                 "Scales the halo round lamps and neon, at medium and high quality.")),
        labelled("Sun shadows",
                 switch_variable("render.shadows", preferences.has_shadows,
                                 "Whether the sun casts sharp shadows, of players too, at high quality.")),
        labelled("Smooth edges", switch_variable("render.antialias", preferences.smooths_edges,
                                                 "Whether edges are smoothed at high quality.")),
        labelled("Grass", number_variable("render.grass", preferences.grass, {0, 3},
                                          "Scales the number of blades of grass.")),
        labelled("Sparks", number_variable("particles.amount", particles.amount, {0, 40},
                                           "Scales the number of sparks and chips.")),
        labelled("Spark life", number_variable("particles.life", particles.life, {0.2, 8},
                                               "Scales how long sparks and chips last.")),
        labelled("Spark gravity",
                 number_variable("particles.gravity", particles.gravity, {-20, 60},
                                 "How hard sparks and chips fall, in blocks a second squared.")),
        labelled("Spark bounce", number_variable("particles.bounce", particles.bounce, {0, 1},
                                                 "The share of its speed that a spark keeps in a bounce.")),
    };
}

Variables sound_settings(Preferences& preferences) {
    SoundSettings& sound = preferences.sound;
    const Range percent{0, 100, "percent"};
    return {
        labelled("Master",
                 number_variable("sound.master", sound.master, percent, "The volume of everything.")),
        labelled("Effects", number_variable("sound.effects", sound.effects, percent,
                                            "The volume of weapons, steps, signals and menus.")),
        labelled("Ambience", number_variable("sound.ambience", sound.ambience, percent,
                                             "The volume of a level's wind or hum.")),
        labelled("Music",
                 number_variable("sound.music", sound.music, percent, "The volume of the menu's music.")),
        labelled(
            "Headphone 3D",
            choice_variable(
                "sound.hrtf", sound.hrtf, {"auto", "on", "off"},
                "HRTF, which tells front from back on headphones; auto uses it if the system reports some.")),
        labelled("Mute when away",
                 switch_variable("sound.focus", sound.mutes_without_focus,
                                 "Whether the game is silent while another window has the focus.")),
        labelled("Show sounds",
                 switch_variable("sound.marks", sound.shows_marks,
                                 "Whether marks round the reticle show where steps and shots are heard.")),
    };
}

Variables control_settings(Preferences& preferences) {
    return {
        labelled("Mouse speed",
                 number_variable("mouse.sensitivity", preferences.mouse_sensitivity, {0.05, 20},
                                 "How fast the mouse turns you; 1 is a tenth of a degree for each count.")),
        labelled("Invert mouse", switch_variable("mouse.invert", preferences.mouse_inverted,
                                                 "Whether pushing the mouse forward looks down.")),
        labelled("Stick speed", number_variable("pad.speed", preferences.pad_degrees_per_second,
                                                {30, 720, "degrees a second"},
                                                "How fast a gamepad's right stick turns you.")),
        labelled("Dead zone", number_variable("pad.deadzone", preferences.pad_dead_zone, {0, 0.6},
                                              "The share of a stick's way that does nothing.")),
        labelled("Invert stick", switch_variable("pad.invert", preferences.pad_inverted,
                                                 "Whether pushing the stick forward looks down.")),
    };
}

Variables player_settings(Preferences& preferences) {
    return {
        labelled("Name", text_variable("player.name", preferences.name, longest_player_name,
                                       "What others call you.")),
        labelled("Colour", choice_variable("player.colour", preferences.colour, armour_colour_names,
                                           "The colour of your armour.")),
        labelled("Menus pause",
                 switch_variable("solo.pause", preferences.pauses_solo_game,
                                 "Whether the menu and the console pause a game in which you are alone.")),
        labelled("Recent replays", recent_replays_variable(preferences.recent_replays)),
        labelled("Fight behind menu", switch_variable("menu.scene", preferences.shows_menu_scene,
                                                      "Whether a fight plays behind the main menu.")),
        labelled("Hints", switch_variable("hints.visible", preferences.shows_hints,
                                          "Whether short hints teach the keys.")),
        number_variable("hints.learned", preferences.hints_learned, {0, 100},
                        "How many hints you are past; 0 starts them again."),
        labelled("Flying speed",
                 number_variable("build.speed", preferences.flight_pace, {0, flight_paces.size() - 1},
                                 "How fast you fly in creation mode; each step doubles it.")),
        labelled("Work light", number_variable("build.lightlevel", preferences.work_light_strength, {0.05, 1},
                                               "How bright the work light is.")),
        text_variable("build.hotbar", preferences.hotbar, 2000,
                      "The blocks in your hotbar, such as \"stone brick#ff8080\"."),
        text_variable("build.colours", preferences.recent_colours, 200, "The colours that you picked last."),
    };
}

Variables access_settings(Preferences& preferences) {
    return {
        labelled("Interface size",
                 number_variable("access.scale", preferences.interface_scale, {0.5, 1.3},
                                 "Scales menus, console and HUD, as far as they still fit the window.")),
        labelled("Reticle",
                 choice_variable("access.reticle", preferences.reticle, {"cross", "dot", "ring", "none"},
                                 "The shape that marks your aim.")),
        labelled("Reticle size", number_variable("access.reticlesize", preferences.reticle_size, {0.5, 4},
                                                 "Scales the reticle.")),
        labelled("Reticle colour", colour_variable("access.reticlecolour", preferences.reticle_colour,
                                                   "The colour of the reticle.")),
        labelled("Team colours",
                 choice_variable("access.colours", preferences.colour_vision,
                                 {"usual", "red-green", "blue-yellow"},
                                 "Colours teams and outlines for those who cannot tell these two apart.")),
        labelled("Shake and sway",
                 number_variable("access.motion", preferences.motion, {0, 1},
                                 "Scales the shake from blasts, and the sway and kick of your weapon.")),
        labelled("Flashing", number_variable("access.flashes", preferences.flashes, {0, 1},
                                             "Scales the flashes of guns and blasts, and the red of pain.")),
    };
}

// Saving these would start the next game with a strange picture and no hint of why.
Variables passing_variables(Preferences& preferences) {
    Instruments& instruments = preferences.instruments;
    return {
        number_variable("build.brush", preferences.brush_radius, {0, largest_brush_radius, "blocks"},
                        "The radius of the brushes."),
        switch_variable("build.light", preferences.has_work_light,
                        "Whether the work light is on in creation mode."),
        switch_variable("hud.visible", preferences.hud_visible, "Whether the HUD, cursor and weapon show."),
        labelled("Show frame rate", switch_variable("show.fps", instruments.frame_graph,
                                                    "Shows the frame rate and a graph of frame times.")),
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
    };
}

}  // namespace

TeamColours TeamColours::for_vision(ColourVision vision) {
    if (vision == ColourVision::red_green) return {{0xffb020}, {0x4890ff}, {0xffe030}, {0x3078ff}};
    if (vision == ColourVision::blue_yellow) return {{0xff3848}, {0x30e0d8}, {0xff1030}, {0xe0ffff}};
    return {};
}

Variables preference_variables(Preferences& preferences) {
    Variables variables;
    for (const auto settings :
         {picture_settings, sound_settings, control_settings, player_settings, access_settings})
        std::ranges::move(in_scope(Scope::setting, settings(preferences)), std::back_inserter(variables));
    std::ranges::move(passing_variables(preferences), std::back_inserter(variables));
    return variables;
}

}  // namespace cinder
