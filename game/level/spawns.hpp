// Finds places to start from in a level that names none.
#pragma once

#include "game/level/level.hpp"

namespace cinder {

struct Spawn {
    glm::ivec3 cell{0};  // That the feet are in.
    int yaw_degrees = 0;

    bool operator==(const Spawn&) const = default;
};

// A pickup, or a flag's home.
struct Item {
    glm::ivec3 cell{0};
    EntityKind kind = EntityKind::health;

    bool operator==(const Item&) const = default;
    static auto fields(auto& self) { return std::tie(self.cell, self.kind); }
    [[nodiscard]] bool is_flag() const { return Entity{kind}.is_flag(); }
};

// A block under the feet, and room for a player.
bool can_stand_in(const World& world, glm::ivec3 cell);

// Spread over the middle of the best stretch of ground that can be walked, each facing an open view.
// Feet below `lowest_y` do not count. Empty if there is no ground.
std::vector<Spawn> find_spawns(const World& world, int lowest_y = -world_reach);

// The level's own spawns that can still be stood on, or else found ones. Never empty.
std::vector<Spawn> usable_spawns(const Level& level);
// The level's own items that can be reached, and found ones for what it lacks. Both flags are there once,
// unless there is no room to keep them apart.
std::vector<Item> usable_items(const Level& level, std::span<const Spawn> spawns);

}  // namespace cinder
