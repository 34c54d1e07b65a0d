// One end of any number of ENet links. Each link carries an ordered stream of messages of any size, which
// is paced so that a level does not swamp it, and small datagrams that may be lost.
#pragma once

#include <map>
#include <memory>
#include <utility>

#include "engine/core/bytes.hpp"
#include "engine/core/time.hpp"
#include "engine/net/address.hpp"
#include "engine/net/socket.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): ENet's own names.
struct _ENetHost;
struct _ENetEvent;
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace cinder {

using LinkId = std::uint32_t;  // Never used twice by one host.
using SharedBytes = std::shared_ptr<const Bytes>;

// ENet would send anything much larger reliably, and so late.
constexpr std::size_t largest_datagram_bytes = 1200;

// A datagram that starts with this belongs to no link. ENet never sends one.
constexpr std::string_view stray_prefix = "\xff\xff\xff\xff";

struct NetEvent {
    enum class Type : std::uint8_t { connected, message, disconnected };
    Type type = Type::message;
    LinkId link = 0;
    Bytes bytes;
    bool said_goodbye = false;  // When disconnected; otherwise the link was lost.
};

// UDP payload, ENet's own headers included.
struct Traffic {
    std::uint64_t bytes_in = 0;
    std::uint64_t bytes_out = 0;
};

class Host {
public:
    // A link that sends a message above `largest_message_bytes` is dropped.
    static Result<std::unique_ptr<Host>> listen(Address address, std::size_t most_links,
                                                std::size_t largest_message_bytes);
    // Reports `connected` once the other end answers. Toward loopback, it binds to loopback.
    static Result<std::unique_ptr<Host>> connect(Address address, std::size_t largest_message_bytes);

    ~Host();  // Tells the other ends.
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    // Adds a socket, and leaves the links of the others alone.
    Result<> also_listen(Address address, std::size_t most_links);
    // Hears broadcasts to this port on the networks of the newest socket.
    Result<> listen_for_broadcasts(std::uint16_t port);

    // Of the newest socket.
    [[nodiscard]] Address address() const;
    [[nodiscard]] Traffic traffic() const { return traffic_; }
    [[nodiscard]] Address address_of(LinkId id) const;
    [[nodiscard]] int ping_ms(LinkId id) const;
    // Messages that were sent and have not begun to leave.
    [[nodiscard]] std::size_t backlog_bytes(LinkId id) const;
    // How much of the next message is here.
    [[nodiscard]] std::size_t arriving_bytes(LinkId id) const;
    // For a link within one program, whose other end may be busy for long but cannot be gone.
    void never_time_out(LinkId id);

    void send_message(LinkId id, SharedBytes bytes);
    void send_datagram(LinkId id, ByteView bytes);
    // Delivers a last short message, ahead of any backlog. No more events come from the link.
    void close(LinkId id, ByteView last_message);

    std::vector<NetEvent> receive();
    // Those that the last receive() met.
    std::vector<Datagram> take_strays() { return std::exchange(strays_, {}); }
    // From the newest socket.
    void send_stray(const Datagram& datagram);
    void flush();
    // Sleeps until something arrives.
    void wait(Duration at_most, bool or_standard_input = false);

private:
    struct Link;

    explicit Host(std::size_t largest_message_bytes);
    static int intercept(_ENetHost* socket, _ENetEvent* event);
    void handle(const _ENetEvent& event, std::vector<NetEvent>& events);

    std::vector<_ENetHost*> sockets_;
    std::unique_ptr<Socket> broadcasts_;
    std::vector<Datagram> strays_;
    std::size_t largest_message_bytes_;
    std::map<LinkId, std::unique_ptr<Link>> links_;
    LinkId next_link_ = 1;
    Traffic traffic_;
};

}  // namespace cinder
