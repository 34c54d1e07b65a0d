// A plain UDP socket, for what goes on before there is a link.
#pragma once

#include <memory>

#include "engine/core/bytes.hpp"
#include "engine/net/address.hpp"

namespace cinder {

struct Datagram {
    Address address;
    Bytes bytes;
};

class Socket {
public:
    // Several programs can bind one `shared` port, and each hears every broadcast to it.
    static Result<std::unique_ptr<Socket>> open(Address address, bool shared = false);
    ~Socket();
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;

    [[nodiscard]] Address address() const;
    [[nodiscard]] int handle() const { return handle_; }

    void send(const Datagram& datagram) const { send_from(handle_, datagram); }
    // What has arrived, without waiting.
    [[nodiscard]] std::vector<Datagram> receive() const;

    // Like any datagram, it may be lost without a word.
    static void send_from(int handle, const Datagram& datagram);

private:
    explicit Socket(int handle) : handle_(handle) {}

    int handle_;
};

}  // namespace cinder
