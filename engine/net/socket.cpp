#include "engine/net/socket.hpp"

#include <system_error>

#include <enet/enet.h>

namespace cinder {

Result<std::unique_ptr<Socket>> Socket::open(Address address, bool shared) {
    if (enet_initialize() != 0) return fail("the network cannot be used");
    std::unique_ptr<Socket> socket(new Socket(enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM)));
    enet_socket_set_option(socket->handle_, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket->handle_, ENET_SOCKOPT_BROADCAST, 1);
    enet_socket_set_option(socket->handle_, ENET_SOCKOPT_REUSEADDR, shared ? 1 : 0);
    const ENetAddress local{address.host, address.port};
    if (enet_socket_bind(socket->handle_, &local) != 0)
        return fail("cannot listen on {}: {}", address.text(), std::generic_category().message(errno));
    return socket;
}

Socket::~Socket() {
    enet_socket_destroy(handle_);
    enet_deinitialize();
}

Address Socket::address() const {
    ENetAddress local{};
    enet_socket_get_address(handle_, &local);
    return {local.host, local.port};
}

std::vector<Datagram> Socket::receive() const {
    constexpr int most_at_once = 256;
    std::vector<Datagram> arrived;
    std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> space{};
    for (int count = 0; count < most_at_once; ++count) {
        ENetAddress from{};
        ENetBuffer buffer{};
        buffer.data = space.data();
        buffer.dataLength = space.size();
        const int size = enet_socket_receive(handle_, &from, &buffer, 1);
        if (size == 0) break;
        if (size > 0) arrived.push_back({{from.host, from.port}, Bytes(space.begin(), space.begin() + size)});
    }
    return arrived;
}

void Socket::send_from(int handle, const Datagram& datagram) {
    const ENetAddress to{datagram.address.host, datagram.address.port};
    ENetBuffer buffer{};
    buffer.data = const_cast<std::uint8_t*>(datagram.bytes.data());
    buffer.dataLength = datagram.bytes.size();
    enet_socket_send(handle, &to, &buffer, 1);
}

}  // namespace cinder
