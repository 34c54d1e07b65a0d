// Capture the flag. The flags themselves are part of the match state.
#pragma once

#include "game/sim/fight.hpp"

namespace cinder {

class Flags {
public:
    explicit Flags(Fight& fight) : fight_(fight) {}

    void lay_out();
    void step();
    // For a carrier who leaves the fight in any other way than by dying.
    void drop_from(PlayerId player);

private:
    void touch(Flag& flag, Flag& other, PlayerId player, Team team);
    void send_home(Flag& flag, FlagDeed deed, PlayerId player);

    Fight& fight_;
    std::array<Tick, 3> dropped_at_{};  // By Team.
};

}  // namespace cinder
