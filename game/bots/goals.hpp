// Where a bot wants to go when no fight holds it.
#pragma once

#include "game/bots/mind.hpp"

namespace cinder {

struct Goal {
    glm::ivec3 cell{0};
    bool is_urgent = false;  // It keeps going there while it fights.
};

// What the flags demand of it, if anything. Two in three attack, and the rest defend.
std::optional<Goal> flag_goal(const Mind& mind);
// Bots know where pickups lie and whether they are there, as a player who knows the level does.
std::optional<Goal> pickup_goal(const Mind& mind, std::span<const glm::ivec3> unreachable);
Goal roaming_goal(const Mind& mind);

constexpr int health_to_retreat = 35;

}  // namespace cinder
