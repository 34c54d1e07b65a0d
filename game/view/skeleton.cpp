#include "game/view/skeleton.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "game/view/painter.hpp"

namespace cinder {

Arm reach_for(glm::vec3 shoulder, glm::vec3 target, float bone_length, glm::vec3 outward) {
    const float distance = std::clamp(glm::distance(shoulder, target), 1e-4f, 2 * bone_length);
    const glm::vec3 way = glm::normalize(target - shoulder + 1e-7f);
    const glm::vec3 aside = glm::normalize(outward - way * glm::dot(outward, way) + 1e-7f);
    const float bend = std::sqrt(std::max(bone_length * bone_length - distance * distance / 4, 0.0f));
    return {shoulder, shoulder + way * (distance / 2) + aside * bend, shoulder + way * distance};
}

Skeleton skeleton_of(const Animator& animator, const glm::mat4& feet, glm::dvec2 look_degrees) {
    constexpr float thigh_length = 0.42f;
    constexpr float arm_bone_length = 0.35f;
    constexpr float weapon_scale = 1.55f;
    const LegPose& legs = animator.legs();
    const ArmPose& arms = animator.arms();
    const double twist = std::remainder(look_degrees.x - animator.yaw_degrees(), 360);
    const double pitch = look_degrees.y * (1 - legs.tumble / 90);
    const glm::mat4 hips = glm::translate(joint(feet, glm::vec3(0), animator.yaw_degrees(), legs.tumble),
                                          {0, legs.hips.x, legs.hips.y});

    Skeleton skeleton;
    skeleton.torso = joint(hips, glm::vec3(0), twist + arms.twist, -legs.lean);
    skeleton.head =
        joint(joint(skeleton.torso, {0, 0.61f, 0}, 0, legs.lean), glm::vec3(0), -arms.twist, 0.7 * pitch);
    const glm::mat4 upright = joint(skeleton.torso, {0, 0.48f, 0}, 0, legs.lean);
    const glm::mat4 chest = joint(upright, glm::vec3(0), -arms.twist, pitch);
    skeleton.weapon = glm::scale(glm::translate(chest, {0.13, 0.04, -0.8 + 0.1 * animator.recoil()}),
                                 glm::vec3(weapon_scale));
    for (const int i : {0, 1}) {
        const float side = i == 0 ? -1 : 1;
        skeleton.thighs[i] = joint(hips, {0.12f * side, 0, 0}, 4 * side, legs.thighs[i]);
        skeleton.shins[i] = joint(skeleton.thighs[i], {0, -thigh_length, 0}, 0, -legs.knees[i]);
        const glm::vec3 target = glm::mix(chest * glm::vec4(arms.hands[i], 1),
                                          skeleton.weapon * glm::vec4(weapon_grips[i], 1), arms.grip);
        skeleton.arms[i] = reach_for(upright * glm::vec4(0.3f * side, 0, -0.03f, 1), target, arm_bone_length,
                                     chest * glm::vec4(0.7f * side, -1, 0.2f, 0));
    }
    return skeleton;
}

}  // namespace cinder
