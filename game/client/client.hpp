// One connection to a server: sends input and requests, predicts the local player, and keeps what the
// view needs. It has no window.
#pragma once

#include "engine/core/histogram.hpp"
#include "engine/net/host.hpp"
#include "game/client/controls.hpp"
#include "game/client/credentials.hpp"
#include "game/client/flying_shots.hpp"
#include "game/client/level_fetch.hpp"
#include "game/client/link_meter.hpp"
#include "game/client/prediction.hpp"
#include "game/client/replica.hpp"
#include "game/client/server_clock.hpp"

namespace cinder {

using ClientEvent = std::variant<Launch, Hit, Blast, Death, Breakage, AllPickups, PickupChange, MatchState,
                                 FlagNews, MoverNews, WallImpact, Beam, Notice>;

struct OtherPlayer {
    PlayerId id = 0;
    Pose pose;
};

class Client {
public:
    // Levels are kept in `cache_folder`, unless it is empty.
    static Result<std::unique_ptr<Client>> connect(Address server, Identity identity,
                                                   const SharedKinds& kinds, Time now,
                                                   Path cache_folder = {});
    ~Client();
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    void update(Time now);
    // Sleeps until a packet arrives or the next input is due.
    void wait(Duration at_most);

    // The reply comes once the request's whole effect is here.
    Pending request(const Statement& statement, ByteView attachment = {});
    // Shows these blocks at once, until the server has answered all that has been asked so far.
    void expect(BlockDiff blocks);
    // With what is expected. Hashes, queries and movement go by the replica's.
    [[nodiscard]] const World& shown_world() const {
        return expected_world_ ? *expected_world_ : replica_.world;
    }
    // Rises whenever that changes.
    [[nodiscard]] std::uint64_t shown_version() const { return replica_.edit_count + expectations_changed_; }
    [[nodiscard]] double shown_tick() const { return clock_.shown_tick(game_now_); }
    // In creation mode, and neither watching nor trying the weapons.
    [[nodiscard]] bool is_building() const {
        return is_playing() && replica_.rules.mode == Mode::create && !self().spectating &&
               !self().is_armed();
    }
    [[nodiscard]] bool has_asked_to_edit() const { return has_asked_to_edit_; }

    Result<> use_kinds(const SharedKinds& kinds);

    // The level is here, and so is a player to steer.
    [[nodiscard]] bool is_playing() const;
    [[nodiscard]] bool awaits_answer() const { return !requests_.empty(); }
    [[nodiscard]] bool is_between_levels() const { return fetch_.has_value(); }
    // Why the connection has ended, if it has.
    [[nodiscard]] const std::optional<std::string>& ending() const { return ending_; }
    [[nodiscard]] bool was_asked_for_password() const { return credentials_.was_asked_for_password(); }
    // From 0 to 1, while a level is on its way.
    [[nodiscard]] std::optional<double> level_progress() const;

    [[nodiscard]] bool is_admin() const { return replica_.entry_of(id_) && replica_.entry_of(id_)->is_admin; }
    [[nodiscard]] PlayerId id() const { return id_; }
    [[nodiscard]] const LinkMeter& meter() const { return meter_; }
    [[nodiscard]] Duration silence() const { return meter_.silence(now_); }
    [[nodiscard]] double delay_ticks() const { return clock_.delay_ticks(); }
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
    [[nodiscard]] std::vector<OtherPlayer> others() const { return others_at(clock_.shown_tick(game_now_)); }
    // Through whose eyes a spectator looks, if anybody's.
    [[nodiscard]] std::optional<OtherPlayer> watched() const;
    // After the last player comes the spectator's own view again.
    void watch_next();
    [[nodiscard]] const FlyingShots& shots() const { return shots_; }
    // Who killed us, while we are dead and they are in the game.
    [[nodiscard]] std::optional<OtherPlayer> killer() const;
    // How many times larger the rail's sight makes things; 1 without it.
    [[nodiscard]] double zoom() const;
    // The next or the last that has rounds.
    void cycle_weapon(int direction);
    std::vector<ClientEvent> take_events() { return std::exchange(events_, {}); }

private:
    struct OpenRequest {
        std::shared_ptr<std::optional<Reply>> reply;
        std::optional<Answer> answer;
        BlockDiff expected;
    };

    Client(std::unique_ptr<Host> host, Address server, Identity identity, const SharedKinds& kinds, Time now,
           Path cache_folder);

    Result<> receive(const NetEvent& event);
    static Result<> handle(const Refusal& refusal);
    Result<> handle(const Challenge& challenge);
    Result<> handle(const Welcome& welcome);
    Result<> handle(const LevelChange& change);
    Result<> handle(const LevelOffer& offer);
    Result<> handle(LevelData data);
    Result<> handle(const Edit& edit);
    Result<> handle(const Checkup& checkup);
    Result<> handle(const ChunkSums& sums);
    Result<> handle(const Catalogue& catalogue) { return replica_.apply(catalogue); }
    Result<> handle(const Roster& roster) { return replica_.apply(roster); }
    Result<> handle(const Answer& answer);
    Result<> handle(const Notice& notice);
    Result<> handle(const Ballot& ballot) { return replica_.apply(ballot); }
    Result<> handle(const BotViews& views) { return replica_.apply(views); }
    Result<> handle(const EntityList& list) { return replica_.apply(list); }
    Result<> handle(const Desks& desks) { return replica_.apply(desks); }
    Result<> handle(const Clipboard& clipboard) { return replica_.apply(clipboard); }
    Result<> handle(const Events& news);
    Result<> handle(const Snapshot& snapshot);
    Result<> advance_fetch();
    [[nodiscard]] std::vector<OtherPlayer> others_at(double tick) const;
    void run_ticks();
    void fly_shots(Duration since_last_update);
    [[nodiscard]] FlyingShots::Scene scene_for_shots() const;
    void react_to(const SimEvent& event, Tick tick);
    void finish_requests();
    void follow_expectations();
    void send(const ToServer& message);
    void end(const std::string& reason);

    std::unique_ptr<Host> host_;
    Address server_;
    Credentials credentials_;
    Path cache_folder_;
    std::optional<LinkId> link_;
    std::optional<std::string> ending_;
    Time started_at_;
    Time now_;
    Time game_now_;  // Runs at sim.timescale. Ticks and shots go by it.
    Time next_tick_;

    bool is_welcome_ = false;
    PlayerId id_ = 0;
    std::optional<LevelFetch> fetch_;
    LinkMeter meter_;
    std::optional<PlayerId> watched_;
    Replica replica_;
    Controls controls_;
    std::optional<Prediction> prediction_;
    ServerClock clock_;
    FlyingShots shots_;
    PlayerId killer_ = 0;
    std::deque<OpenRequest> requests_;
    std::optional<World> expected_world_;
    std::uint64_t expectations_changed_ = 0;
    bool has_asked_to_edit_ = false;
    std::vector<ClientEvent> events_;
    TimeHistogram tick_times_;
};

}  // namespace cinder
