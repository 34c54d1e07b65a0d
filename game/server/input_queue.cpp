#include "game/server/input_queue.hpp"

namespace cinder {
namespace {

// After this long without input, a player falls and slows down like anything else.
constexpr int most_ticks_owed = ticks_per_second / 2;
constexpr std::size_t most_waiting = most_ticks_owed + 2;

}  // namespace

void InputQueue::receive(const Inputs& message) {
    InputNumber number = message.first;
    for (const Input& input : message.inputs) {
        if (number > newest_received_) waiting_.push_back({newest_received_ = number, input});
        ++number;
    }
    while (waiting_.size() > most_waiting) waiting_.pop_front();
}

std::vector<Input> InputQueue::take_for_tick(const PlayerState& player) {
    ++ticks_owed_;
    // Keeping one in hand smooths out a client that sends two at a time.
    const std::size_t wanted = waiting_.size() > 2 ? 2 : 1;
    std::vector<Input> inputs;
    for (; inputs.size() < wanted && !waiting_.empty() && ticks_owed_ > 0;
         waiting_.pop_front(), --ticks_owed_) {
        inputs.push_back(waiting_.front().input);
        newest_used_ = waiting_.front().number;
    }
    if (ticks_owed_ > most_ticks_owed) {
        --ticks_owed_;
        inputs.push_back({.look = player.body.look, .forced_turns = player.forced_turns});
    }
    return inputs;
}

}  // namespace cinder
