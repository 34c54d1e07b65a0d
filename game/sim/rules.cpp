#include "game/sim/rules.hpp"

namespace cinder {

Variables rule_variables(Rules& rules) {
    return {
        choice_variable("global.mode", rules.mode, {"play", "create"}, "Whether everyone fights or builds."),
        number_variable("char.jumppow", rules.jump_power, 0, 10, "Scales the speed of take-off in a jump."),
        number_variable("char.speed", rules.run_speed, 1, 100, "Running speed, in blocks a second."),
        number_variable("char.gravity", rules.gravity, 0, 200, "Gravity, in blocks a second squared."),
        number_variable("char.flyspeed", rules.fly_speed, 1, 100,
                        "Speed in creation mode, in blocks a second."),
        number_variable("blaster.damage", rules.bolt_damage, 0, 100, "The health that one bolt takes."),
        number_variable("blaster.rate", rules.bolts_per_second, 0.5, 60, "Bolts fired in a second."),
        number_variable("blaster.speed", rules.bolt_speed, 1, 2000, "Speed of a bolt, in blocks a second."),
        number_variable("match.fraglimit", rules.frag_limit, 0, 1000,
                        "The kills that win a match; 0 for no limit."),
        number_variable("match.timelimit", rules.time_limit_minutes, 0, 600,
                        "The minutes that a match lasts; 0 for no limit."),
        number_variable("match.respawn", rules.respawn_seconds, 0, 30, "Seconds from death to respawn."),
        number_variable("match.protection", rules.protection_seconds, 0, 30,
                        "Seconds of safety after a respawn; firing ends it."),
    };
}

}  // namespace cinder
