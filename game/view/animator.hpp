// How a figure holds itself from moment to moment. Legs and arms each blend on their own.
#pragma once

#include "game/sim/player_history.hpp"

namespace cinder {

// Angles are in degrees and lengths in metres. Of each pair, the left comes first.
struct LegPose {
    glm::vec2 hips{0.82f, 0};  // Up and back from the feet.
    float lean = 0;            // Of the torso, forward.
    float tumble = 0;          // Of the whole body, backward.
    glm::vec2 thighs{0};
    glm::vec2 knees{0};

    [[nodiscard]] LegPose toward(const LegPose& other, float share) const;
};

struct ArmPose {
    float grip = 1;                    // How far the hands are on the weapon, and not where `hands` says.
    std::array<glm::vec3, 2> hands{};  // From the chest.
    float twist = 0;

    [[nodiscard]] ArmPose toward(const ArmPose& other, float share) const;
};

// A change of motion starts from the pose that is showing, however far the last blend had come.
template <class Motion, class Posture>
class Blend {
public:
    void advance(Motion motion, const Posture& target, double share_more) {
        if (std::exchange(motion_, motion) != motion) std::tie(from_, share_) = std::pair(shown_, 0.0);
        share_ = std::min(share_ + share_more, 1.0);
        shown_ = from_.toward(target, static_cast<float>(glm::smoothstep(0.0, 1.0, share_)));
    }
    [[nodiscard]] const Posture& shown() const { return shown_; }

private:
    Motion motion_{};
    Posture from_;
    Posture shown_;
    double share_ = 1;
};

class Animator {
public:
    void advance(const Pose& pose, double seconds);
    void fire() { recoil_ = 1; }
    void punch();

    [[nodiscard]] const LegPose& legs() const { return legs_.shown(); }
    [[nodiscard]] const ArmPose& arms() const { return arms_.shown(); }
    // Of the legs, which turn toward where they go.
    [[nodiscard]] double yaw_degrees() const { return yaw_degrees_.value_or(0); }
    [[nodiscard]] double stride() const { return stride_; }  // Radians.
    [[nodiscard]] double recoil() const { return recoil_; }  // 1 at a shot, and dying away.
    // How far the aim has lately turned, which a weapon in the hand trails behind.
    [[nodiscard]] glm::dvec2 lag_degrees() const { return lag_degrees_; }

private:
    enum class Legs : std::uint8_t { idle, run, crouch, jump, fly, death };
    enum class Arms : std::uint8_t { aim, guard, left_punch, right_punch, death };

    void turn(const Pose& pose, double seconds);
    [[nodiscard]] LegPose pose_of(Legs legs, double pace) const;
    [[nodiscard]] ArmPose pose_of(Arms arms) const;

    Blend<Legs, LegPose> legs_;
    Blend<Arms, ArmPose> arms_;
    std::optional<double> yaw_degrees_;
    glm::dvec2 look_degrees_{0};
    glm::dvec2 lag_degrees_{0};
    double clock_ = 0;
    double stride_ = 0;
    double pace_ = 0;  // From -1 backward to 1.
    double recoil_ = 0;
    double punched_at_ = -1;
    bool punches_left_ = false;
};

}  // namespace cinder
