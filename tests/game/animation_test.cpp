#include "game/view/skeleton.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

Pose standing() {
    Pose pose;
    pose.state.health = 100;
    pose.state.body.on_ground = true;
    return pose;
}

std::array<glm::vec3, 5> ends_of(const Animator& animator) {
    const Skeleton skeleton = skeleton_of(animator, glm::mat4(1), {0, 0});
    return {skeleton.head[3], skeleton.shins[0][3], skeleton.shins[1][3], skeleton.arms[0].hand,
            skeleton.arms[1].hand};
}

float gap_to_weapon(const Skeleton& skeleton, int hand) {
    return glm::distance(skeleton.arms[hand].hand,
                         glm::vec3(skeleton.weapon * glm::vec4(weapon_grips[hand], 1)));
}

TEST_CASE("no joint jumps however often a blend is interrupted") {
    Dice dice(81);
    Animator animator;
    Pose pose = standing();
    animator.advance(pose, 0);
    float longest_step = 0;
    float lowest_head = 2;
    for (int millisecond = 0; millisecond < 30'000; ++millisecond) {
        if (dice.real(0, 60) < 1) {
            pose.state.body.crouched = dice.real(0, 2) < 1;
            pose.state.body.on_ground = dice.real(0, 3) < 2;
            pose.state.body.guarding = dice.real(0, 3) < 1;
            pose.state.flying = dice.real(0, 6) < 1;
            pose.state.health = dice.real(0, 8) < 1 ? 0 : 100;
            pose.velocity = dice.point(8);
            if (dice.real(0, 5) < 1) animator.punch();
        }
        const auto before = ends_of(animator);
        animator.advance(pose, 0.001);
        const auto after = ends_of(animator);
        for (std::size_t i = 0; i < after.size(); ++i)
            longest_step = std::max(longest_step, glm::distance(before[i], after[i]));
        lowest_head = std::min(lowest_head, after[0].y);
    }
    CHECK(longest_step < 0.03f);
    CHECK(lowest_head < 0.8f);
}

TEST_CASE("an arm keeps its length and reaches whatever is near enough") {
    Dice dice(82);
    for (int trial = 0; trial < 500; ++trial) {
        const glm::vec3 target = dice.point(0.8);
        const Arm arm = reach_for(glm::vec3(0), target, 0.4f, dice.point(1));
        CHECK(glm::length(arm.elbow) == doctest::Approx(0.4).epsilon(1e-3));
        CHECK(glm::distance(arm.elbow, arm.hand) == doctest::Approx(0.4).epsilon(1e-3));
        CHECK(glm::distance(arm.hand, target) < std::max(glm::length(target) - 0.8f, 0.0f) + 1e-3f);
    }
}

TEST_CASE("both hands stay on the aimed weapon until a punch") {
    Dice dice(83);
    Animator animator;
    Pose pose = standing();
    for (int frame = 0; frame < 300; ++frame) {
        pose.look_degrees = {dice.real(0, 360), dice.real(-90, 90)};
        pose.velocity = dice.point(8);
        pose.state.body.crouched = frame % 40 > 20;
        if (frame % 7 == 0) animator.fire();
        animator.advance(pose, 0.02);
        for (const int hand : {0, 1})
            CHECK(gap_to_weapon(skeleton_of(animator, glm::mat4(1), pose.look_degrees), hand) < 0.005f);
    }
    animator.punch();
    animator.advance(pose, 0.15);
    CHECK(gap_to_weapon(skeleton_of(animator, glm::mat4(1), pose.look_degrees), 0) > 0.1f);
}

}  // namespace
}  // namespace cinder
