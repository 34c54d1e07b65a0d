#include "tests/support/simulated_link.hpp"

namespace cinder {

void SimulatedLink::update(Time now) {
    const auto carry = [&](const Socket* out, Address to, Bytes bytes) {
        const Time due = now + quality.one_way + from_seconds(to_seconds(quality.jitter) * dice_.real(-1, 1));
        if (dice_.real(0, 1) >= quality.share_lost)
            under_way_.emplace(due, std::pair(out, Datagram{to, std::move(bytes)}));
    };
    for (Datagram& up : front_->receive()) {
        client_ = up.address;
        sent_up.insert(sent_up.end(), up.bytes.begin(), up.bytes.end());
        carry(back_.get(), server_, std::move(up.bytes));
    }
    for (Datagram& down : back_->receive()) {
        bytes_down += down.bytes.size();
        carry(front_.get(), client_, std::move(down.bytes));
    }
    for (; !under_way_.empty() && under_way_.begin()->first <= now; under_way_.erase(under_way_.begin()))
        under_way_.begin()->second.first->send(under_way_.begin()->second.second);
}

}  // namespace cinder
