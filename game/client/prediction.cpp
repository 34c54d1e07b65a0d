#include "game/client/prediction.hpp"

namespace cinder {
namespace {

// They must all fit one datagram.
constexpr std::size_t most_unconfirmed = 50;
constexpr double easing_left_after_tick = 0.78;
constexpr double longest_eased_correction = 2;

}  // namespace

bool Prediction::can_advance() const {
    return unconfirmed_.size() < most_unconfirmed;
}

std::optional<Launch> Prediction::advance(const Input& input, const Replica& replica) {
    const Body before = state_.body;
    const auto launch = step_player(id_, state_, input, replica.world, replica.rules, replica.machines);
    unconfirmed_.push_back({next_number_++, input, state_.body});

    previous_feet_mm_ = before.position_mm;
    previous_easing_ = easing_;
    const bool stepped_up =
        before.on_ground && state_.body.on_ground && (before.ride == 0 || before.ride != state_.body.ride);
    if (stepped_up) easing_.y -= to_blocks(state_.body.position_mm - before.position_mm).y;
    // The eye drops and rises at once with a crouch, and the picture follows it.
    const double eye_change =
        to_blocks(along(1, state_.body.eye_above_feet_mm() - before.eye_above_feet_mm())).y;
    easing_.y -= eye_change;
    previous_easing_.y -= eye_change;
    easing_ *= easing_left_after_tick;
    return launch;
}

void Prediction::reconcile(const PlayerState& from_server, InputNumber newest_input, const Replica& replica) {
    Body expected = confirmed_.body;
    for (; !unconfirmed_.empty() && unconfirmed_.front().number <= newest_input; unconfirmed_.pop_front())
        expected = unconfirmed_.front().result;
    const bool forced = from_server.forced_moves != confirmed_.forced_moves;
    if (!forced && from_server.nudges == confirmed_.nudges && from_server.body != expected) ++corrections_;

    const glm::ivec3 old_feet_mm = state_.body.position_mm;
    confirmed_ = state_ = from_server;
    for (Step& step : unconfirmed_) {
        step_player(id_, state_, step.input, replica.world, replica.rules, replica.machines);
        step.result = state_.body;
    }

    const glm::ivec3 jump_mm = state_.body.position_mm - old_feet_mm;
    previous_feet_mm_ += jump_mm;
    easing_ -= to_blocks(jump_mm);
    previous_easing_ -= to_blocks(jump_mm);
    if (!forced && glm::length(easing_) <= longest_eased_correction) return;
    previous_feet_mm_ = state_.body.position_mm;
    easing_ = previous_easing_ = glm::dvec3(0);
}

Inputs Prediction::unconfirmed_inputs(Tick newest_snapshot) const {
    Inputs message{newest_snapshot, next_number_ - static_cast<InputNumber>(unconfirmed_.size())};
    for (const Step& step : unconfirmed_) message.inputs.push_back(step.input);
    return message;
}

glm::dvec3 Prediction::smooth_feet(double share) const {
    return glm::mix(to_blocks(previous_feet_mm_) + previous_easing_,
                    to_blocks(state_.body.position_mm) + easing_, share);
}

}  // namespace cinder
