#include "engine/net/host.hpp"

#include <algorithm>
#include <cerrno>
#include <deque>
#include <system_error>

#include <enet/enet.h>

#include "engine/core/system.hpp"

namespace cinder {
namespace {

// Datagrams get a channel with no reliable traffic, so that nothing holds them up.
constexpr enet_uint8 stream_channel = 0;
constexpr enet_uint8 datagram_channel = 1;
constexpr std::size_t channel_count = 2;

// A message travels in pieces, each after a byte that says whether it is the last.
constexpr std::size_t piece_bytes = 8 << 10;
constexpr std::size_t most_unacknowledged_bytes = 48 << 10;
constexpr std::size_t most_events_at_once = 4096;
constexpr std::size_t most_strays_at_once = 256;
constexpr enet_uint32 goodbye = 1;

// A link is lost after this much silence; one that is only half open, sooner.
constexpr enet_uint32 most_silence_ms = 6000;
constexpr enet_uint32 hour_ms = 3'600'000;
constexpr enet_uint32 most_half_open_ms = 2000;
constexpr std::ptrdiff_t most_half_open = 64;

void let_go(ENetPacket* packet) {
    if (--packet->referenceCount == 0) enet_packet_destroy(packet);
}

// Counts as one of ENet's own references, so a count of 1 means that ENet is done with the packet.
using Packet = std::unique_ptr<ENetPacket, void (*)(ENetPacket*)>;

Packet hold(ENetPacket* packet) {
    if (!packet) throw std::bad_alloc();
    ++packet->referenceCount;
    return {packet, let_go};
}

Packet send_piece(ENetPeer* peer, ByteView piece, bool last) {
    Packet packet = hold(enet_packet_create(nullptr, piece.size() + 1, ENET_PACKET_FLAG_RELIABLE));
    packet->data[0] = last ? 1 : 0;
    std::ranges::copy(piece, packet->data + 1);
    enet_peer_send(peer, stream_channel, packet.get());
    return packet;
}

Result<ENetHost*> open_host(Address address, std::size_t most_links) {
    if (enet_initialize() != 0) return fail("the network cannot be used");
    const ENetAddress local{address.host, address.port};
    ENetHost* host = enet_host_create(&local, most_links, channel_count, 0, 0);
    if (!host) {
        const std::string cause = errno == EADDRINUSE ? "the port is in use by another program"
                                                      : std::generic_category().message(errno);
        enet_deinitialize();
        return fail("cannot listen on {}: {}", address.text(), cause);
    }
    // The defaults let one forged packet claim 32 MiB.
    host->maximumPacketSize = piece_bytes + 1;
    host->maximumWaitingData = 1 << 20;
    // Many players may share one machine, but one machine must not take every slot.
    host->duplicatePeers = std::max<std::size_t>(most_links * 2 / 3, 1);
    return host;
}

// Anybody can start a link under a false address and never finish it.
void limit_half_open_links(ENetHost* host) {
    const std::span peers(host->peers, host->peerCount);
    const bool crowded =
        std::ranges::count(peers, ENET_PEER_STATE_ACKNOWLEDGING_CONNECT, &ENetPeer::state) > most_half_open;
    for (ENetPeer& peer : peers) {
        if (peer.state != ENET_PEER_STATE_ACKNOWLEDGING_CONNECT) continue;
        enet_peer_timeout(&peer, 0, most_half_open_ms, most_half_open_ms);
        if (crowded && peer.packetsLost > 0) enet_peer_reset(&peer);
    }
}

}  // namespace

struct Host::Link {
    LinkId id = 0;
    ENetPeer* peer = nullptr;
    enet_uint32 heard_at_ms = enet_time_get();
    enet_uint32 patience_ms = most_silence_ms;
    Bytes arriving;
    std::deque<SharedBytes> backlog;
    std::size_t backlog_bytes = 0;
    std::size_t sent_of_first = 0;
    std::deque<Packet> unacknowledged;
    std::size_t unacknowledged_bytes = 0;

    void send_what_fits() {
        for (; !unacknowledged.empty() && unacknowledged.front()->referenceCount == 1;
             unacknowledged.pop_front()) {
            unacknowledged_bytes -= unacknowledged.front()->dataLength;
        }
        while (!backlog.empty() && unacknowledged_bytes < most_unacknowledged_bytes) {
            const ByteView rest = ByteView(*backlog.front()).subspan(sent_of_first);
            const ByteView piece = rest.first(std::min(rest.size(), piece_bytes));
            const bool last = piece.size() == rest.size();
            unacknowledged_bytes += unacknowledged.emplace_back(send_piece(peer, piece, last))->dataLength;
            backlog_bytes -= piece.size();
            sent_of_first = last ? 0 : sent_of_first + piece.size();
            if (last) backlog.pop_front();
        }
    }
};

Host::Host(std::size_t largest_message_bytes) : largest_message_bytes_(largest_message_bytes) {}

Result<std::unique_ptr<Host>> Host::listen(Address address, std::size_t most_links,
                                           std::size_t largest_message_bytes) {
    std::unique_ptr<Host> host(new Host(largest_message_bytes));
    CINDER_TRY(host->also_listen(address, most_links));
    return host;
}

Result<> Host::also_listen(Address address, std::size_t most_links) {
    const auto socket = open_host(address, most_links);
    CINDER_TRY(socket);
    // The hook has no pointer of its own, and a compressor with no functions is never called.
    (*socket)->compressor.context = this;
    (*socket)->intercept = intercept;
    sockets_.push_back(*socket);
    return {};
}

Result<> Host::listen_for_broadcasts(std::uint16_t port) {
    Address heard{address().host, port};
    for (const NetworkInterface& network : network_interfaces()) {
        if (network.address == address().host) heard.host = network.broadcast;
    }
    auto socket = Socket::open(heard, true);
    CINDER_TRY(socket);
    broadcasts_ = std::move(*socket);
    return {};
}

int Host::intercept(ENetHost* socket, ENetEvent* /*event*/) {
    const ByteView bytes(socket->receivedData, socket->receivedDataLength);
    if (!as_text(bytes).starts_with(stray_prefix)) return 0;
    std::vector<Datagram>& strays = static_cast<Host*>(socket->compressor.context)->strays_;
    if (strays.size() < most_strays_at_once)
        strays.push_back({{socket->receivedAddress.host, socket->receivedAddress.port},
                          Bytes(bytes.begin(), bytes.end())});
    return 1;
}

void Host::send_stray(const Datagram& datagram) {
    Socket::send_from(sockets_.back()->socket, datagram);
}

Result<std::unique_ptr<Host>> Host::connect(Address address, std::size_t largest_message_bytes) {
    auto host = listen(address.is_loopback() ? loopback_address(0) : Address{}, 1, largest_message_bytes);
    CINDER_TRY(host);
    const ENetAddress remote{address.host, address.port};
    if (!enet_host_connect((*host)->sockets_.back(), &remote, channel_count, 0))
        return fail("cannot connect to {}", address.text());
    return host;
}

Host::~Host() {
    flush();
    for (const auto& [id, link] : links_) enet_peer_disconnect_now(link->peer, goodbye);
    for (ENetHost* socket : sockets_) {
        enet_host_destroy(socket);
        enet_deinitialize();
    }
}

Address Host::address() const {
    return {sockets_.back()->address.host, sockets_.back()->address.port};
}

Address Host::address_of(LinkId id) const {
    if (!links_.contains(id)) return {};
    return {links_.at(id)->peer->address.host, links_.at(id)->peer->address.port};
}

std::size_t Host::arriving_bytes(LinkId id) const {
    if (!links_.contains(id)) return {};
    return links_.at(id)->arriving.size();
}

void Host::never_time_out(LinkId id) {
    if (links_.contains(id)) links_.at(id)->patience_ms = hour_ms;
}

int Host::ping_ms(LinkId id) const {
    if (!links_.contains(id)) return {};

    return static_cast<int>(links_.at(id)->peer->roundTripTime);
}

std::size_t Host::backlog_bytes(LinkId id) const {
    if (!links_.contains(id)) return {};

    return links_.at(id)->backlog_bytes;
}

void Host::send_message(LinkId id, SharedBytes bytes) {
    const auto link = links_.find(id);
    if (link == links_.end()) return;
    link->second->backlog_bytes += bytes->size();
    link->second->backlog.push_back(std::move(bytes));
}

void Host::send_datagram(LinkId id, ByteView bytes) {
    const auto link = links_.find(id);
    if (link == links_.end()) return;
    enet_peer_send(link->second->peer, datagram_channel,
                   hold(enet_packet_create(bytes.data(), bytes.size(), 0)).get());
}

void Host::close(LinkId id, ByteView last_message) {
    const auto node = links_.extract(id);
    if (!node) return;
    const Link& link = *node.mapped();
    if (link.sent_of_first == 0) send_piece(link.peer, last_message, true);
    link.peer->data = nullptr;
    enet_peer_disconnect_later(link.peer, 0);
    enet_peer_timeout(link.peer, 0, most_half_open_ms, most_half_open_ms);
}

std::vector<NetEvent> Host::receive() {
    std::vector<NetEvent> events;
    ENetEvent event;
    strays_ = broadcasts_ ? broadcasts_->receive() : std::vector<Datagram>();
    for (ENetHost* socket : sockets_) {
        // One oversized datagram from anybody gives -1, and the next call works.
        for (std::size_t count = 0; count < most_events_at_once; ++count) {
            const int outcome = enet_host_service(socket, &event, 0);
            if (outcome == 0) break;
            if (outcome > 0) handle(event, events);
        }
        limit_half_open_links(socket);
    }
    std::erase_if(links_, [&, now_ms = enet_time_get()](const auto& entry) {
        const Link& link = *entry.second;
        if (std::min(now_ms - link.heard_at_ms, now_ms - link.peer->lastReceiveTime) <= link.patience_ms)
            return false;
        events.push_back({NetEvent::Type::disconnected, link.id});
        link.peer->data = nullptr;
        enet_peer_reset(link.peer);
        return true;
    });
    return events;
}

void Host::handle(const ENetEvent& event, std::vector<NetEvent>& events) {
    ENetPeer* peer = event.peer;
    if (event.type == ENET_EVENT_TYPE_CONNECT) {
        if (peer->channelCount < channel_count) return enet_peer_disconnect_now(peer, 0);
        // Left alone, the throttle discards datagrams whenever the round trip grows.
        enet_peer_throttle_configure(peer, 5000, 2, 0);
        // ENet's own timeout only looks at each retry, and those double in length.
        enet_peer_timeout(peer, 0, hour_ms, hour_ms);
        const LinkId id = next_link_++;
        peer->data = (links_[id] = std::make_unique<Link>(Link{id, peer})).get();
        events.push_back({NetEvent::Type::connected, id});
        return;
    }

    const Packet packet = event.packet ? hold(event.packet) : Packet(nullptr, let_go);
    auto* link = static_cast<Link*>(peer->data);
    if (!link) return;
    link->heard_at_ms = enet_time_get();
    const ByteView bytes = packet ? ByteView(packet->data, packet->dataLength) : ByteView();
    const bool too_large = event.channelID == datagram_channel
                               ? bytes.size() > largest_datagram_bytes
                               : link->arriving.size() + bytes.size() > largest_message_bytes_;
    if (bytes.empty() || too_large) {
        const LinkId id = link->id;
        events.push_back({NetEvent::Type::disconnected, id, {}, event.data == goodbye});
        peer->data = nullptr;
        enet_peer_disconnect_now(peer, 0);
        links_.erase(id);
    } else if (event.channelID == datagram_channel) {
        events.push_back({NetEvent::Type::message, link->id, Bytes(bytes.begin(), bytes.end())});
    } else {
        link->arriving.insert(link->arriving.end(), bytes.begin() + 1, bytes.end());
        if (bytes[0] != 0)
            events.push_back({NetEvent::Type::message, link->id, std::exchange(link->arriving, {})});
    }
}

void Host::flush() {
    for (const auto& [id, link] : links_) link->send_what_fits();
    for (ENetHost* socket : sockets_) {
        enet_host_flush(socket);
        traffic_.bytes_in += std::exchange(socket->totalReceivedData, 0);
        traffic_.bytes_out += std::exchange(socket->totalSentData, 0);
    }
}

void Host::wait(Duration at_most, bool or_standard_input) {
    std::vector<int> handles(sockets_.size());
    std::ranges::transform(sockets_, handles.begin(), &ENetHost::socket);
    if (broadcasts_) handles.push_back(broadcasts_->handle());
    wait_for_input(handles, or_standard_input, at_most);
}

}  // namespace cinder
