// Health, armour, weapons and ammunition that lie about, and come back on timers.
#pragma once

#include "game/sim/fight.hpp"

namespace cinder {

// The player after taking it. Equal to the player before if it is of no use.
PlayerState with_pickup(PlayerState player, EntityKind kind, const Rules& rules);
// Empty if it is not a weapon.
std::optional<Weapon> weapon_in(EntityKind kind);

class Pickups {
public:
    explicit Pickups(Fight& fight) : fight_(fight) {}

    void lay_out();
    void step();
    [[nodiscard]] const std::vector<Pickup>& all() const { return pickups_; }

private:
    Fight& fight_;
    std::vector<Pickup> pickups_;
    std::vector<Tick> returns_at_;
};

}  // namespace cinder
