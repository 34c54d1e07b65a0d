// A bot's hands and eyes in a fight: which weapon, where to aim, and when to pull the trigger.
#pragma once

#include "game/bots/mind.hpp"
#include "game/bots/tokens.hpp"

namespace cinder {

Weapon best_weapon(const Mind& mind, double distance);
// The distance at which a bot likes to fight with it.
double best_range(Weapon weapon);
// No faster than its talent allows.
Look turned_toward(const Mind& mind, glm::dvec3 direction);

class Gunner {
public:
    void new_target(const Mind& mind);
    [[nodiscard]] TokenPool pool() const { return pool_; }
    // Sets the look and the weapon, and with a token presses what attacks.
    void engage(const Mind& mind, const Fighter& target, bool has_token, Input& input);

private:
    Tick ready_at_ = 0;
    glm::dvec3 aim_error_{0};        // For each block of distance.
    glm::dvec3 target_velocity_{0};  // As last noticed.
    TokenPool pool_ = TokenPool::gun;
    bool guards_ = false;
};

}  // namespace cinder
