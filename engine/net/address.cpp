#include "engine/net/address.hpp"

#include <cmath>

#include <enet/enet.h>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"

namespace cinder {

bool Address::is_loopback() const {
    return ENET_NET_TO_HOST_32(host) >> 24 == 127;
}

std::string Address::text() const {
    return fmt::format("{}:{}", host_text(), port);
}

std::string Address::host_text() const {
    const std::uint32_t bits = ENET_NET_TO_HOST_32(host);
    return fmt::format("{}.{}.{}.{}", bits >> 24, (bits >> 16) & 0xff, (bits >> 8) & 0xff, bits & 0xff);
}

std::vector<Address> reachable_addresses(Address bound) {
    if (bound.host != 0) return {bound};
    std::vector<Address> addresses;
    for (const NetworkInterface& network : network_interfaces())
        addresses.push_back({network.address, bound.port});
    std::erase_if(addresses, [](const Address& address) { return address.is_loopback(); });
    return addresses.empty() ? std::vector{loopback_address(bound.port)} : addresses;
}

Address loopback_address(std::uint16_t port) {
    return {ENET_HOST_TO_NET_32(0x7f000001), port};
}

Result<Address> resolve_address(std::string_view text, std::uint16_t default_port) {
    const std::size_t colon = text.find(':');
    const std::string name(text.substr(0, colon));
    const double port =
        colon == std::string_view::npos ? default_port : parse_number(text.substr(colon + 1)).value_or(-1);
    const bool port_is_valid =
        colon == std::string_view::npos || (port >= 1 && port <= 65535 && port == std::floor(port));
    if (name.empty() || !port_is_valid) {
        return fail("\"{}\" is not HOST or HOST:PORT, with an IPv4 host and a port from 1 to 65535",
                    printable(text));
    }
    ENetAddress found{};
    if (enet_address_set_host_ip(&found, name.c_str()) != 0 &&
        enet_address_set_host(&found, name.c_str()) != 0) {
        return fail("cannot find a host named \"{}\"", printable(name));
    }
    return Address{found.host, static_cast<std::uint16_t>(port)};
}

}  // namespace cinder
