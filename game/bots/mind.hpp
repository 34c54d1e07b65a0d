// What every part of a bot's thinking has to hand.
#pragma once

#include <random>

#include "game/bots/senses.hpp"

namespace cinder {

enum class Skill : std::uint8_t { easy, normal, hard, expert };
inline const std::vector<std::string> skill_names = {"easy", "normal", "hard", "expert"};

struct Talent {
    double reaction_seconds;
    double aim_error_degrees;
    double turn_degrees_per_second;
    double lead_share;  // Of the way that a target will move while a shot flies.
    double dodge_chance;

    Talent operator*(const Talent& by) const {
        return {reaction_seconds * by.reaction_seconds, aim_error_degrees * by.aim_error_degrees,
                turn_degrees_per_second * by.turn_degrees_per_second, lead_share * by.lead_share,
                dodge_chance * by.dodge_chance};
    }
};

// By Skill.
constexpr std::array<Talent, 4> talents = {{{0.8, 7, 200, 0.3, 0.1},
                                            {0.45, 3.8, 330, 0.65, 0.5},
                                            {0.28, 2.0, 520, 0.85, 0.8},
                                            {0.15, 0.9, 900, 1, 1}}};

struct Mind {
    const Simulation& simulation;
    const Fight& fight;
    PlayerId id;
    const Fighter& self;
    const Body& body;
    const Talent& talent;
    std::mt19937& random;

    // The library's distributions differ between implementations.
    [[nodiscard]] double between(double least, double most) const {
        return least + (most - least) * static_cast<double>(random()) / 4294967296.0;
    }
    [[nodiscard]] bool chance(double share) const { return between(0, 1) < share; }
    // Staggered, so that the bots do not all think on the same tick.
    [[nodiscard]] bool every(Tick ticks) const { return (fight.clock + id) % ticks == 0; }
};

}  // namespace cinder
