// Connects a Game to its clients, and ticks it. Solo play, hosting and the dedicated server all use this.
#pragma once

#include "game/protocol/perf_report.hpp"
#include "game/replay/replay_deck.hpp"
#include "game/server/beacon.hpp"
#include "game/server/commands.hpp"
#include "game/server/peer.hpp"

namespace cinder {

struct ServerConfig {
    Address address;

    // What opens the first level. With none, the starter room in creation mode and otherwise the arena.
    std::optional<Statement> opening;
    Mode mode = Mode::play;
    std::vector<Statement> setup;  // Run once the level is open.
    Bytes host_token;              // The client that proves to have it is the host. If empty, none is.
    std::uint32_t seed = 0;
};

class Server {
public:
    static Result<std::unique_ptr<Server>> start(const ServerConfig& config, LevelStore store);

    // Answers those who look for servers, and listens at this address as well. Players stay as they are.
    Result<> share(std::optional<Address> extra);
    // Handles what has arrived, and runs the ticks that are due.
    void update(Time now);
    // Sleeps until a packet arrives or the next tick is due. With `may_doze` and nobody there, ticks run in
    // batches.
    void wait(Time now, bool may_doze = false, bool or_standard_input = false);
    // Tells the guests why, and keeps unsaved work.
    Result<> stop(const std::string& reason);

    // The newest that it listens on.
    [[nodiscard]] Address address() const { return host_->address(); }
    [[nodiscard]] PerfTotals perf_totals() const {
        return {.ticks = tick_times_, .traffic = host_->traffic(), .missed_ticks = missed_ticks_};
    }
    Result<> use_kinds(const SharedKinds& kinds) { return game_.use_kinds(kinds); }
    // With the host's rights.
    Console& console() { return console_; }
    ReplayDeck& deck() { return deck_; }
    Game& game() { return game_; }

private:
    Server(std::unique_ptr<Host> host, const ServerConfig& config, LevelStore store);
    Reply open_first_level(const ServerConfig& config);

    void receive(const NetEvent& event);
    // False for a message that has no place in the conversation.
    bool handle(Peer& peer, const Hello& hello);
    bool handle(Peer& peer, const Join& join) const;
    bool handle(Peer& peer, const LevelWanted& wanted);
    bool handle(Peer& peer, const LevelReady& ready);
    bool handle(Peer& peer, const RepairWanted& wanted);
    static bool handle(Peer& peer, const Inputs& inputs);
    static bool handle(Peer& peer, const Request& request);
    static bool handle(Peer& peer, const Attachment& attachment);

    void attend_to(Peer& peer);
    void try_to_seat(Peer& peer);
    void offer_level(Peer& peer);
    void run_request(Peer& peer, const Statement& statement);

    void tick();
    void record_tick();
    void record(const Game::News& news);
    void send_snapshots();
    void check_up();
    void send_events();
    void send_bot_views();
    void publish_news();
    void publish_listings();
    void send(const Peer& peer, const ToClient& message);
    void broadcast(const ToClient& message);
    // `how` is what the others are told.
    void drop(Peer& peer, const std::string& reason, std::string_view how = "left");

    std::unique_ptr<Host> host_;
    Game game_;
    Door door_;
    ReplayDeck deck_;
    std::optional<Beacon> beacon_;
    std::string name_ = "Cinderblock server";
    Console console_;
    std::vector<Listing> published_;  // As the clients have them.
    Caller caller_;
    Bytes attachment_;  // Of the request that is being run.
    std::map<LinkId, Peer> peers_;
    LevelParcel parcel_;
    std::uint64_t parcel_version_ = 0;

    Time now_;
    std::optional<Time> next_tick_;
    Time next_checkup_;
    TimeHistogram tick_times_;  // With the receiving and sending that goes with each.
    Duration busy_since_tick_{};
    std::uint64_t missed_ticks_ = 0;
    bool shows_bots_ = false;
    PerfReport perf_{console_, [this] { return perf_totals(); }};
};

}  // namespace cinder
