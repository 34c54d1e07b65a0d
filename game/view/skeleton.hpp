// Where a figure's joints are.
#pragma once

#include "game/view/animator.hpp"

namespace cinder {

// Where the left and the right hand hold any weapon, from its muzzle.
inline const std::array weapon_grips = {glm::vec3(0, -0.055f, 0.19f), glm::vec3(0, -0.1f, 0.36f)};

struct Arm {
    glm::vec3 shoulder{0};
    glm::vec3 elbow{0};
    glm::vec3 hand{0};
};

// Two bones of one length. The elbow bends toward `outward`, and the hand stops short of a target that is too
// far.
Arm reach_for(glm::vec3 shoulder, glm::vec3 target, float bone_length, glm::vec3 outward);

struct Skeleton {
    glm::mat4 torso{1};
    glm::mat4 head{1};
    glm::mat4 weapon{1};  // At its muzzle.
    std::array<glm::mat4, 2> thighs{};
    std::array<glm::mat4, 2> shins{};
    std::array<Arm, 2> arms{};
};

// `feet` places the whole.
Skeleton skeleton_of(const Animator& animator, const glm::mat4& feet, glm::dvec2 look_degrees);

}  // namespace cinder
