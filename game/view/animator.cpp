#include "game/view/animator.hpp"

namespace cinder {
namespace {

constexpr double leg_blend_seconds = 0.18;
constexpr double arm_blend_seconds = 0.09;
constexpr double falling_seconds = 0.45;
constexpr double punch_seconds = 0.2;
constexpr double fists_stay_up_seconds = 0.45;
constexpr double most_twist_degrees = 65;

double settled(double rate, double seconds) {
    return 1 - std::exp(-rate * seconds);
}

}  // namespace

LegPose LegPose::toward(const LegPose& other, float share) const {
    return {glm::mix(hips, other.hips, share), glm::mix(lean, other.lean, share),
            glm::mix(tumble, other.tumble, share), glm::mix(thighs, other.thighs, share),
            glm::mix(knees, other.knees, share)};
}

ArmPose ArmPose::toward(const ArmPose& other, float share) const {
    return {glm::mix(grip, other.grip, share),
            {glm::mix(hands[0], other.hands[0], share), glm::mix(hands[1], other.hands[1], share)},
            glm::mix(twist, other.twist, share)};
}

void Animator::punch() {
    punched_at_ = clock_;
    punches_left_ = !punches_left_;
}

void Animator::advance(const Pose& pose, double seconds) {
    const PlayerState& state = pose.state;
    clock_ += seconds;
    recoil_ *= 1 - settled(16, seconds);
    turn(pose, seconds);
    const double speed = glm::length(pose.velocity * glm::dvec3(1, 0, 1));
    const bool backs = glm::dot(pose.velocity, Look::from_degrees({yaw_degrees(), 0}).direction()) < 0;
    pace_ += (std::min(speed / 6, 1.0) * (backs ? -1 : 1) - pace_) * settled(12, seconds);
    if (state.body.on_ground) stride_ += std::min(speed, 12.0) * 1.7 * seconds;

    const Legs legs = !state.is_alive()              ? Legs::death
                      : state.flying || state.noclip ? Legs::fly
                      : state.body.crouched          ? Legs::crouch
                      : !state.body.on_ground        ? Legs::jump
                      : speed > 0.5                  ? Legs::run
                                                     : Legs::idle;
    const double since_punch = clock_ - punched_at_;
    const Arms arms = !state.is_alive()             ? Arms::death
                      : since_punch < punch_seconds ? (punches_left_ ? Arms::left_punch : Arms::right_punch)
                      : state.body.guarding || since_punch < fists_stay_up_seconds ? Arms::guard
                                                                                   : Arms::aim;
    legs_.advance(legs, pose_of(legs, pace_),
                  seconds / (state.is_alive() ? leg_blend_seconds : falling_seconds));
    arms_.advance(arms, pose_of(arms), seconds / (state.is_alive() ? arm_blend_seconds : falling_seconds));
}

void Animator::turn(const Pose& pose, double seconds) {
    const double aim = pose.look_degrees.x;
    const glm::dvec2 turned = pose.look_degrees - std::exchange(look_degrees_, pose.look_degrees);
    if (yaw_degrees_)
        lag_degrees_ =
            glm::clamp(lag_degrees_ + glm::dvec2(std::remainder(turned.x, 360), turned.y), -25.0, 25.0) *
            (1 - settled(11, seconds));

    double twist = std::remainder(yaw_degrees_.value_or(aim) - aim, 360);
    double wanted = std::clamp(twist, -25.0, 25.0);
    if (glm::length(pose.velocity * glm::dvec3(1, 0, 1)) > 1) {
        // Going backward, the legs face the other way.
        const double way = std::remainder(Look::toward(pose.velocity).degrees().x - aim, 360);
        wanted = std::clamp(std::abs(way) > 105 ? std::remainder(way + 180, 360) : way, -most_twist_degrees,
                            most_twist_degrees);
    }
    twist += (wanted - twist) * settled(10, seconds);
    yaw_degrees_ = aim + twist;
}

LegPose Animator::pose_of(Legs legs, double pace) const {
    const auto swing = glm::vec2(1, -1) * static_cast<float>(pace * std::sin(stride_));
    const glm::vec2 lift = glm::max(glm::vec2(1, -1) * static_cast<float>(pace * std::cos(stride_)), 0.0f);
    const auto breath = static_cast<float>(std::sin(2.2 * clock_));
    switch (legs) {
        case Legs::idle: return {{0.8f + 0.008f * breath, 0}, 3 + breath, 0, {16, 2}, {18, 16}};
        case Legs::run:
            return {{0.8f - 0.07f * swing.x * swing.x, 0},
                    static_cast<float>(4 + 8 * pace),
                    0,
                    12.0f + 44.0f * swing,
                    18.0f + 75.0f * lift};
        case Legs::crouch: return {{0.27f, 0.28f}, 58, 0, 100.0f + 22.0f * swing, 135.0f + 12.0f * lift};
        case Legs::jump: return {{0.82f, 0}, 6, 0, {58, -8}, {85, 48}};
        case Legs::fly:
            return {{0.84f + 0.025f * breath, 0},
                    static_cast<float>(4 + 14 * pace),
                    0,
                    glm::vec2(34, -6) - static_cast<float>(22 * pace),
                    glm::vec2(82, 34) + 4 * breath};
        case Legs::death: break;
    }
    return {{0.8f, -0.14f}, -4, 88, {24, 4}, {44, 8}};
}

ArmPose Animator::pose_of(Arms arms) const {
    ArmPose pose{arms == Arms::aim ? 1.0f : 0.0f,
                 {glm::vec3(-0.14f, 0.16f, -0.34f), glm::vec3(0.14f, 0.14f, -0.32f)}};
    if (arms == Arms::death) pose.hands = {glm::vec3(-0.75f, 0.3f, 0.05f), glm::vec3(0.7f, -0.3f, 0.05f)};
    if (arms != Arms::left_punch && arms != Arms::right_punch) return pose;
    const float side = punches_left_ ? -1 : 1;
    pose.hands[punches_left_ ? 0 : 1] = {0.08f * side, 0.14f, -0.78f};
    pose.twist = -24 * side;
    return pose;
}

}  // namespace cinder
