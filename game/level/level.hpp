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

enum class ItemKind : std::uint8_t { health, armour, ammo, scatter, rail, rocket, red_flag, blue_flag };
constexpr ItemKind last_of(ItemKind /*any*/) {
    return ItemKind::blue_flag;
}
inline const std::vector<std::string> item_names = {"health", "armour", "ammo",     "scatter",
                                                    "rail",   "rocket", "red_flag", "blue_flag"};

// A pickup, or a flag's home.
struct Item {
    glm::ivec3 cell{0};
    ItemKind kind = ItemKind::health;

    bool operator==(const Item&) const = default;
    static auto fields(auto& self) { return std::tie(self.cell, self.kind); }
    [[nodiscard]] bool is_flag() const { return kind >= ItemKind::red_flag; }
};
constexpr std::size_t most_items = 256;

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
    std::vector<Item> items;    // If it has no pickups, or not both flags, places are found for those.
};

// A small lit room with doorways and a yard, to start building from.
Level starter_level(const SharedKinds& kinds);

}  // namespace cinder
