// IPv4 addresses, as ENet has them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"

namespace cinder {

struct Address {
    std::uint32_t host = 0;  // In network byte order; 0 is every interface.
    std::uint16_t port = 0;  // 0 lets the system choose.

    [[nodiscard]] bool is_loopback() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string host_text() const;
};

Address loopback_address(std::uint16_t port);
// Where others can reach a socket that is bound to this address.
std::vector<Address> reachable_addresses(Address bound);

// "HOST" or "HOST:PORT". Looking up a name can block for seconds; numbers never do.
Result<Address> resolve_address(std::string_view text, std::uint16_t default_port);

}  // namespace cinder
