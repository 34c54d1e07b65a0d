// A relay on loopback that delays, reorders and loses datagrams, on the test's clock.
#pragma once

#include <map>

#include "engine/net/host.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {

struct LinkQuality {
    Duration one_way{};
    Duration jitter{};  // Either way.
    double share_lost = 0;
};

// For one client.
class SimulatedLink {
public:
    SimulatedLink(Address server, LinkQuality link_quality, std::uint32_t seed)
        : quality(link_quality), server_(server), dice_(seed) {}

    [[nodiscard]] Address address() const { return front_->address(); }
    void update(Time now);

    LinkQuality quality;
    Bytes sent_up;  // Everything that the client sent.
    std::size_t bytes_down = 0;

private:
    std::unique_ptr<Socket> front_ = must(Socket::open(loopback_address(0)));
    std::unique_ptr<Socket> back_ = must(Socket::open(loopback_address(0)));
    Address server_;
    Address client_;
    Dice dice_;
    std::multimap<Time, std::pair<const Socket*, Datagram>> under_way_;
};

}  // namespace cinder
