// One connection to a server: sends input and requests, predicts the local player, and keeps what the
// view needs. It has no window.
#pragma once

#include "engine/core/histogram.hpp"
#include "engine/net/host.hpp"
#include "game/client/controls.hpp"
#include "game/client/flying_bolts.hpp"
#include "game/client/prediction.hpp"
#include "game/client/replica.hpp"
#include "game/client/server_clock.hpp"

namespace cinder {

using ClientEvent = std::variant<BoltLaunch, BoltHit, Death, WallImpact, Notice>;

struct Identity {
    std::string name;
    Bytes admin_token;
};

struct OtherPlayer {
    PlayerId id = 0;
    Pose pose;
};

class Client {
public:
    static Result<std::unique_ptr<Client>> connect(Address server, Identity identity,
                                                   const SharedKinds& kinds, Time now);
    ~Client();
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    void update(Time now);
    // Sleeps until a packet arrives or the next input is due.
    void wait(Duration at_most);

    // The reply comes once the request's whole effect is here.
    Pending request(const Statement& statement);

    // The level is here, and so is a player to steer.
    [[nodiscard]] bool is_playing() const;
    [[nodiscard]] bool awaits_answer() const { return !requests_.empty(); }
    // Why the connection has ended, if it has.
    [[nodiscard]] const std::optional<std::string>& ending() const { return ending_; }
    [[nodiscard]] bool is_admin() const { return welcome_.is_admin; }
    [[nodiscard]] PlayerId id() const { return welcome_.player; }
    [[nodiscard]] const Replica& replica() const { return replica_; }
    [[nodiscard]] Status status() const;
    [[nodiscard]] Traffic traffic() const { return host_ ? host_->traffic() : Traffic(); }
    [[nodiscard]] const TimeHistogram& tick_times() const { return tick_times_; }
    Controls& controls() { return controls_; }
    [[nodiscard]] const Controls& controls() const { return controls_; }

    // These need is_playing() to have been true once.
    [[nodiscard]] const PlayerState& self() const { return prediction_.value().state(); }
    [[nodiscard]] glm::dvec3 eye() const;

    // As they are to be drawn now.
    [[nodiscard]] std::vector<OtherPlayer> others() const;
    [[nodiscard]] std::span<const FlyingBolt> bolts() const { return bolts_.all(); }
    std::vector<ClientEvent> take_events() { return std::exchange(events_, {}); }

private:
    struct OpenRequest {
        std::shared_ptr<std::optional<Reply>> reply;
        std::optional<Answer> answer;
    };

    Client(std::unique_ptr<Host> host, Address server, Identity identity, const SharedKinds& kinds, Time now);

    Result<> receive(const NetEvent& event);
    Result<> handle(const ToClient& message);
    Result<> handle_answer(const Answer& answer);
    void handle_snapshot(const Snapshot& snapshot);
    void handle_event(const SimEvent& event);
    void run_ticks();
    void fly_bolts();
    void finish_requests();
    void send(const ToServer& message);
    void end(const std::string& reason);

    std::unique_ptr<Host> host_;
    Address server_;
    Identity identity_;
    std::optional<LinkId> link_;
    std::optional<std::string> ending_;
    Time started_at_;
    Time now_;
    Time next_tick_;

    Welcome welcome_;
    Replica replica_;
    Controls controls_;
    std::optional<Prediction> prediction_;
    ServerClock clock_;
    FlyingBolts bolts_;
    std::deque<OpenRequest> requests_;
    std::vector<ClientEvent> events_;
    TimeHistogram tick_times_;
};

}  // namespace cinder
