#include "game/view/figures.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace cinder {
namespace {

// Each list is placed from its joint, with its largest parts first.
const std::array thigh_parts = {
    Part{{0, -0.2f, 0}, {0.2f, 0.46f, 0.22f}, Paint::suit},
};
const std::array shin_parts = {
    Part{{0, -0.14f, -0.01f}, {0.215f, 0.34f, 0.24f}, Paint::armour},
    Part{{0, -0.34f, -0.05f}, {0.225f, 0.12f, 0.34f}, Paint::dark},
};
const std::array waist_parts = {
    Part{{0, 0.12f, 0}, {0.42f, 0.28f, 0.25f}, Paint::suit},
    Part{{0, 0.03f, 0}, {0.47f, 0.1f, 0.28f}, Paint::dark},
};
const std::array chest_parts = {
    Part{{0, 0.42f, 0}, {0.50f, 0.36f, 0.32f}, Paint::armour},
    Part{{0, 0.38f, 0.21f}, {0.34f, 0.38f, 0.13f}, Paint::steel},
    Part{{0, 0.54f, 0}, {0.78f, 0.15f, 0.26f}, Paint::steel},
};
const std::array head_parts = {
    Part{{0, 0.19f, 0}, {0.36f, 0.35f, 0.36f}, Paint::armour},
    Part{{0, 0.19f, -0.16f}, {0.32f, 0.17f, 0.06f}, Paint::dark},
    Part{{0, 0.20f, -0.19f}, {0.27f, 0.06f, 0.02f}, Paint::glow},
    Part{{0, 0.37f, 0.02f}, {0.09f, 0.06f, 0.36f}, Paint::steel},
};
// These point along their bone, which is 1 long.
const std::array upper_arm_parts = {
    Part{{0, 0, -0.5f}, {0.14f, 0.14f, 1.1f}, Paint::suit},
};
const std::array forearm_parts = {
    Part{{0, 0, -0.34f}, {0.155f, 0.155f, 0.9f}, Paint::armour},
    Part{{0, 0, -0.94f}, {0.13f, 0.135f, 0.32f}, Paint::dark},
};

// In the order of ArmourColour, after automatic.
constexpr std::array<Rgb, 8> armour_colours = {
    {{0xe8e4dc}, {0xf0c030}, {0x68b0f0}, {0x70c860}, {0xc890e8}, {0xf09058}, {0xf098b8}, {0x50d0d0}}};

void add_arm(Painter& painter, const Arm& arm, float girth) {
    const auto bone = [&](glm::vec3 from, glm::vec3 to) {
        const glm::dvec2 way = Look::toward(to - from).degrees();
        return glm::scale(joint(glm::mat4(1), from, way.x, way.y), {girth, girth, glm::distance(from, to)});
    };
    painter.add(bone(arm.shoulder, arm.elbow), upper_arm_parts);
    painter.add(bone(arm.elbow, arm.hand), forearm_parts);
}

}  // namespace

Rgb armour_of(const RosterEntry& entry, Team team, const TeamColours& teams) {
    return team == Team::none ? armour_colours.at(entry.colour - 1) : teams.of(team);
}

void add_lower_body(Painter& painter, const Skeleton& skeleton) {
    for (const int i : {0, 1}) {
        painter.add(skeleton.thighs[i], thigh_parts);
        painter.add(skeleton.shins[i], shin_parts, 2);
    }
    painter.add(skeleton.torso, waist_parts);
}

void add_figure(Painter& painter, const Skeleton& skeleton, std::optional<Weapon> weapon) {
    add_lower_body(painter, skeleton);
    painter.add(skeleton.torso, chest_parts, 3);
    painter.add(skeleton.head, head_parts);
    for (const Arm& arm : skeleton.arms) add_arm(painter, arm, 1);
    if (weapon) painter.add(skeleton.weapon, parts_of(*weapon), 0);
}

glm::vec3 add_own_hands(Painter& painter, const Camera& camera, const Animator& animator, Weapon weapon,
                        double sway) {
    constexpr float bone_length = 0.42f;
    const ArmPose& arms = animator.arms();
    const glm::dvec2 trail = animator.lag_degrees() * (-0.16 * sway);
    const glm::dvec3 bob(0.009 * std::sin(animator.stride() / 2), 0.006 * std::cos(animator.stride()), 0);
    const glm::mat4 eye = joint(glm::mat4(camera.axes()), bob * sway, trail.x, trail.y);
    const double kick = sway * animator.recoil();
    const float lowered = 1 - arms.grip;
    const glm::mat4 muzzle =
        joint(eye, muzzle_offset + glm::vec3(0, 0.025 * kick - 0.7 * lowered, 0.08 * kick), 0,
              3 * kick - 40 * lowered);
    if (arms.grip > 0) painter.add(muzzle, parts_of(weapon));
    for (const int i : {0, 1}) {
        const float side = i == 0 ? -1 : 1;
        const glm::vec3 target = glm::mix(eye * glm::vec4(arms.hands[i] + glm::vec3(0, -0.27f, -0.2f), 1),
                                          muzzle * glm::vec4(weapon_grips[i], 1), arms.grip);
        add_arm(painter,
                reach_for(eye * glm::vec4(0.12f * arms.grip + 0.24f * side, -0.52f, -0.18f, 1), target,
                          bone_length, eye * glm::vec4(0.4f * side, -1, 0.3f, 0)),
                0.55f);
    }
    return muzzle[3];
}

}  // namespace cinder
