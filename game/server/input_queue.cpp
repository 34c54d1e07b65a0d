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
    // Inputs that came late pile up, and the pile evens out the next delay. It is only worked off once it has
    // gone unused for a while, or is plainly too deep.
    constexpr int spare_before_trimming = 10 * ticks_per_second;
    constexpr std::size_t deepest_useful = 7;
    const int spare = static_cast<int>(waiting_.size()) - 1;
    unused_spare_ = spare > 0 ? unused_spare_ + spare * spare : 0;
    const bool trims = unused_spare_ > spare_before_trimming || waiting_.size() > deepest_useful;
    if (trims) unused_spare_ = 0;
    const std::size_t wanted = trims ? 2 : 1;
    std::vector<Input> inputs;
    for (; inputs.size() < wanted && !waiting_.empty() && ticks_owed_ > 0;
         waiting_.pop_front(), --ticks_owed_) {
        inputs.push_back(waiting_.front().input);
        newest_used_ = waiting_.front().number;
    }
    if (ticks_owed_ > most_ticks_owed) {
        --ticks_owed_;
        inputs.push_back(idle_input(player));
    }
    return inputs;
}

}  // namespace cinder
