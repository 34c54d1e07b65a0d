// A player's own choices, which no server can change.
#pragma once

#include "engine/console/variable.hpp"
#include "game/replay/replay_deck.hpp"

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

enum class PictureStyle : std::uint8_t { smooth, pixel };

enum class Reticle : std::uint8_t { cross, dot, ring, none };

enum class ColourVision : std::uint8_t { usual, red_green, blue_yellow };

struct TeamColours {
    Rgb red{0xff5c52};
    Rgb blue{0x5c9cff};
    Rgb enemy{0xff140f};  // Outlines.
    Rgb ally{0x4cff80};

    static TeamColours for_vision(ColourVision vision);
    [[nodiscard]] Rgb of(Team team) const { return team == Team::red ? red : blue; }
};

struct ParticleSettings {
    double amount = 1;
    double gravity = 16;
    double bounce = 0.5;
    double life = 1;
};

// In the order of the engine's Hrtf, which a program without sound cannot include.
enum class HrtfChoice : std::uint8_t { automatic, on, off };

// Volumes are in hundredths.
struct SoundSettings {
    int master = 90;
    int effects = 100;
    int ambience = 80;
    int music = 80;
    HrtfChoice hrtf = HrtfChoice::automatic;
    bool mutes_without_focus = true;
    bool shows_marks = false;
};

struct Preferences {
    std::string name = "player";
    ArmourColour colour = ArmourColour::automatic;
    double mouse_sensitivity = 1;
    bool mouse_inverted = false;
    double pad_degrees_per_second = 220;
    double pad_dead_zone = 0.18;
    bool pad_inverted = false;
    double field_of_view_degrees = 72;
    int view_distance = 128;  // Blocks.
    int most_frames_per_second = 240;
    bool vsync = true;
    bool full_screen = false;
    bool hud_visible = true;
    Quality quality = Quality::automatic;
    double render_scale = 1;
    PictureStyle style = PictureStyle::smooth;
    int light_bands = 6;
    double occlusion = 0.83;
    double glow = 1;
    bool has_shadows = true;
    bool smooths_edges = true;
    double grass = 1;
    int flight_pace = usual_flight_pace;
    std::string hotbar = "usual";
    std::string recent_colours = "none";
    int brush_radius = 2;
    bool has_work_light = false;
    double work_light_strength = 0.4;
    ParticleSettings particles;
    SoundSettings sound;

    double interface_scale = 1;
    Reticle reticle = Reticle::cross;
    double reticle_size = 1;
    Rgb reticle_colour{0xf0ebe0};
    ColourVision colour_vision = ColourVision::usual;
    double motion = 1;
    double flashes = 1;
    int recent_replays = usual_recent_replays;
    bool shows_menu_scene = true;
    bool pauses_solo_game = true;
    bool shows_hints = true;
    int hints_learned = 0;
    Instruments instruments;

    [[nodiscard]] TeamColours team_colours() const { return TeamColours::for_vision(colour_vision); }
};

Variables preference_variables(Preferences& preferences);

}  // namespace cinder
