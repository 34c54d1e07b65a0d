// The local player, run ahead of the server with the server's own movement function.
#pragma once

#include <deque>

#include "game/client/replica.hpp"
#include "game/protocol/messages.hpp"
#include "game/sim/movement.hpp"

namespace cinder {

class Prediction {
public:
    Prediction(PlayerId id, const PlayerState& first)
        : id_(id), confirmed_(first), state_(first), previous_feet_mm_(first.body.position_mm) {}

    // False while the server has been silent for so long that running on would be a guess.
    [[nodiscard]] bool can_advance() const;
    std::optional<Launch> advance(const Input& input, const Replica& replica);
    // Starts again from the server's state, and runs the inputs that it has not seen yet.
    void reconcile(const PlayerState& from_server, InputNumber newest_input, const Replica& replica);

    [[nodiscard]] Inputs unconfirmed_inputs(Tick newest_snapshot) const;
    [[nodiscard]] const PlayerState& state() const { return state_; }
    // Between the last two ticks, with `share` from 0 to 1. A step up and a correction are eased in.
    [[nodiscard]] glm::dvec3 smooth_feet(double share) const;
    [[nodiscard]] int corrections() const { return corrections_; }

private:
    struct Step {
        InputNumber number = 0;
        Input input;
        Body result;
    };

    PlayerId id_;
    PlayerState confirmed_;
    PlayerState state_;
    std::deque<Step> unconfirmed_;
    InputNumber next_number_ = 1;
    glm::ivec3 previous_feet_mm_;
    glm::dvec3 easing_{0};  // From the true feet to the shown ones.
    glm::dvec3 previous_easing_{0};
    int corrections_ = 0;
};

}  // namespace cinder
