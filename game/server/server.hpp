// Connects a Game to its clients, and ticks it. Solo play, hosting and the dedicated server all use this.
#pragma once

#include "engine/net/host.hpp"
#include "game/protocol/perf_report.hpp"
#include "game/protocol/snapshots.hpp"
#include "game/server/commands.hpp"
#include "game/server/input_queue.hpp"

namespace cinder {

struct ServerConfig {
    Address address;
    // What opens the first level. With none, the starter room in creation mode and otherwise the arena.
    std::optional<Statement> opening;
    Mode mode = Mode::play;
    Bytes admin_token;  // The client that shows it is the host. If empty, none is.
    std::uint32_t seed = 0;
};

class Server {
public:
    static Result<std::unique_ptr<Server>> start(const ServerConfig& config, LevelStore store);

    // Handles what has arrived, and runs the ticks that are due.
    void update(Time now);
    // Sleeps until a packet arrives or the next tick is due.
    void wait(Time now) { host_->wait(next_tick_.value_or(now) - now); }
    // Tells the guests, and keeps unsaved work.
    Result<> stop();

    [[nodiscard]] Address address() const { return host_->address(); }
    [[nodiscard]] const TimeHistogram& tick_times() const { return tick_times_; }
    // With the host's rights.
    Console& console() { return console_; }

private:
    struct Peer {
        Time connected_at;
        std::optional<PlayerId> player;  // Once it has said hello.
        bool is_admin = false;
        WorldNumber loaded_world = 0;
        InputQueue inputs;
        SnapshotWriter snapshots;
    };

    Server(std::unique_ptr<Host> host, const ServerConfig& config, LevelStore store);
    Reply open_first_level(const ServerConfig& config);

    void handle(LinkId link, Peer& peer, const Hello& hello);
    void handle(LinkId link, Peer& peer, const LevelReady& ready);
    static void handle(LinkId link, Peer& peer, const Inputs& inputs);
    void handle(LinkId link, Peer& peer, const Request& request);
    void receive(const NetEvent& event, Time now);

    void tick(Time now);
    void send_snapshots();
    void check_peers(Time now);
    void publish_news();
    [[nodiscard]] ToClient level_message();
    void send(LinkId link, const ToClient& message);
    void broadcast(const ToClient& message);
    void drop(LinkId link, const std::string& reason);

    std::unique_ptr<Host> host_;
    Bytes admin_token_;
    Game game_;
    Console console_;
    Caller caller_;
    std::map<LinkId, Peer> peers_;
    std::optional<Time> next_tick_;
    TimeHistogram tick_times_;  // With the receiving and sending that goes with each.
    Duration busy_since_tick_{};
    PerfReport perf_{console_,
                     [this] { return PerfTotals{.ticks = tick_times_, .traffic = host_->traffic()}; }};
};

}  // namespace cinder
