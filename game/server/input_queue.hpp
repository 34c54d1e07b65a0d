// One player's inputs on their way into the simulation. Each is used once and in order, whenever it
// arrives, so the client's prediction holds; but never faster than time passes.
#pragma once

#include <deque>

#include "game/protocol/messages.hpp"

namespace cinder {

class InputQueue {
public:
    void receive(const Inputs& message);
    // The inputs for this tick: usually one, none when they are late, and two to catch up.
    std::vector<Input> take_for_tick(const PlayerState& player);

    [[nodiscard]] InputNumber newest_used() const { return newest_used_; }

private:
    struct Numbered {
        InputNumber number = 0;
        Input input;
    };

    std::deque<Numbered> waiting_;
    InputNumber newest_received_ = 0;
    InputNumber newest_used_ = 0;
    int ticks_owed_ = 0;
    int unused_spare_ = 0;  // Grows for as long as inputs are left over, and faster the more there are.
};

}  // namespace cinder
