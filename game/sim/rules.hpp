// The numbers that the server sets and that everybody plays by.
#pragma once

#include "engine/console/variable.hpp"

namespace cinder {

enum class Mode : std::uint8_t { play, create };

struct Rules {
    Mode mode = Mode::play;
    double jump_power = 1;
    double run_speed = 7;   // m/s
    double gravity = 26;    // m/s²
    double fly_speed = 12;  // m/s
    int bolt_damage = 20;
    double bolts_per_second = 6;
    double bolt_speed = 60;  // m/s
    double respawn_seconds = 2;
    double protection_seconds = 2;
    int frag_limit = 0;
    double time_limit_minutes = 0;
};

Variables rule_variables(Rules& rules);

}  // namespace cinder
