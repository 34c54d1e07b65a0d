// Everything that a level file holds.
#pragma once

#include "engine/console/variable.hpp"
#include "engine/voxel/world.hpp"
#include "game/level/entity.hpp"

namespace cinder {

enum class Sky : std::uint8_t { day, dusk, night, nebula };
inline const std::vector<std::string> sky_names = {"day", "dusk", "night", "nebula"};

enum class LevelSound : std::uint8_t { automatic, none, wind, night, cavern, machines, furnace };
inline const std::vector<std::string> level_sound_names = {"auto",   "none",     "wind",   "night",
                                                           "cavern", "machines", "furnace"};

struct LevelSettings {
    Sky sky = Sky::day;
    Rgb ambient{0x08090d};
    double sun_strength = 1;
    Rgb sun_tint;
    int fog_distance = 0;  // Blocks; 0 for none but that of the view distance.
    std::string author = "unknown";
    std::string rules = "none";  // As "char.gravity 10, match.mode ctf".
    LevelSound sound = LevelSound::automatic;

    bool operator==(const LevelSettings&) const = default;
};

constexpr std::size_t longest_level_rules = 1000;

Variables level_variables(LevelSettings& settings);

struct Level {
    World world;
    LevelSettings settings;
    Entities entities;
};

// A small lit room with doorways and a yard, to start building from.
Level starter_level(const SharedKinds& kinds);

}  // namespace cinder
