// Everything that a level file holds.
#pragma once

#include "engine/console/variable.hpp"
#include "engine/voxel/world.hpp"

namespace cinder {

struct Spawn {
    glm::ivec3 cell{0};  // That the feet are in.
    int yaw_degrees = 0;

    bool operator==(const Spawn&) const = default;
    static auto fields(auto& self) { return std::tie(self.cell, self.yaw_degrees); }
};

constexpr std::size_t most_spawns = 256;

enum class Sky : std::uint8_t { day, dusk, night };

struct LevelSettings {
    Sky sky = Sky::day;
    Rgb ambient{0x08090d};

    bool operator==(const LevelSettings&) const = default;
};

Variables level_variables(LevelSettings& settings);

struct Level {
    World world;
    LevelSettings settings;
    std::vector<Spawn> spawns;  // If none of them can be stood on, others are found.
};

// A small lit room with doorways and a yard, to start building from.
Level starter_level(const SharedKinds& kinds);

}  // namespace cinder
