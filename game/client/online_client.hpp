// One connection to a server: sends input and requests, and predicts the local player.
#pragma once

#include "engine/core/histogram.hpp"
#include "engine/net/host.hpp"
#include "game/client/client.hpp"
#include "game/client/credentials.hpp"
#include "game/client/level_fetch.hpp"
#include "game/client/link_meter.hpp"
#include "game/client/prediction.hpp"
#include "game/client/server_clock.hpp"
#include "game/replay/replay_deck.hpp"

namespace cinder {

class OnlineClient final : public Client {
public:
    // Levels are kept in `cache_folder`, unless it is empty.
    static Result<std::unique_ptr<OnlineClient>> connect(Address server, Identity identity,
                                                         const SharedKinds& kinds, Time now,
                                                         Path cache_folder = {});
    ~OnlineClient() override;

    void update(Time now) override;
    void wait(Duration at_most) override;
    using Client::request;
    Pending request(const Statement& statement, ByteView attachment) override;

    [[nodiscard]] bool is_playing() const override;
    [[nodiscard]] const PlayerState& self() const override { return prediction_.value().state(); }
    [[nodiscard]] glm::dvec3 eye() const override;
    [[nodiscard]] double shown_tick() const override { return clock_.shown_tick(game_now_); }
    [[nodiscard]] Status status() const override;
    [[nodiscard]] double pace() const override {
        return prediction_ && self().frozen ? 0 : replica_.rules.time_scale;
    }

    void expect(const BlockDiff& blocks) override;
    [[nodiscard]] const World& shown_world() const override {
        return expected_world_ ? *expected_world_ : replica_.world;
    }
    [[nodiscard]] std::uint64_t shown_version() const override {
        return replica_.edit_count + expectations_changed_;
    }
    [[nodiscard]] bool awaits_answer() const override { return !requests_.empty(); }
    [[nodiscard]] std::optional<double> level_progress() const override;
    [[nodiscard]] Duration silence() const override { return meter_.silence(now_); }
    [[nodiscard]] std::optional<OtherPlayer> watched() const override;
    void watch_next() override;

    Result<> use_kinds(const SharedKinds& kinds);
    // Made at the first call. From then on, it gets all that this client is told.
    ReplayDeck& deck(const ReplayShelf& shelf);

    [[nodiscard]] bool has_asked_to_edit() const { return has_asked_to_edit_; }
    [[nodiscard]] bool is_between_levels() const { return fetch_.has_value(); }
    [[nodiscard]] bool was_asked_for_password() const { return credentials_.was_asked_for_password(); }
    [[nodiscard]] const LinkMeter& meter() const { return meter_; }
    [[nodiscard]] double delay_ticks() const { return clock_.delay_ticks(); }
    [[nodiscard]] Traffic traffic() const { return host_ ? host_->traffic() : Traffic(); }
    [[nodiscard]] const TimeHistogram& tick_times() const { return tick_times_; }

private:
    struct OpenRequest {
        std::shared_ptr<std::optional<Reply>> reply;
        std::optional<Answer> answer;
        BlockDiff expected;
    };

    OnlineClient(std::unique_ptr<Host> host, Address server, Identity identity, const SharedKinds& kinds,
                 Time now, Path cache_folder);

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
    Result<> handle(const Answer& answer);
    Result<> handle(const Notice& notice);
    Result<> handle(const Events& news);
    Result<> handle(const Snapshot& snapshot);
    // The rest only change the replica.
    Result<> handle(const auto& message) { return replica_.apply(message); }
    void record(const ToClient& message);
    Result<> advance_fetch();
    void run_ticks();
    void choose_weapon_after(const SimEvent& event);
    void finish_requests();
    void follow_expectations();
    void send(const ToServer& message);
    void end(const std::string& reason);

    std::unique_ptr<Host> host_;
    Address server_;
    Credentials credentials_;
    Path cache_folder_;
    std::optional<LinkId> link_;
    Time started_at_;
    Time now_;
    Time next_tick_;

    bool is_welcome_ = false;
    std::optional<LevelFetch> fetch_;
    LinkMeter meter_;
    std::optional<PlayerId> watched_;
    SnapshotReader snapshots_;
    std::optional<Prediction> prediction_;
    ServerClock clock_;
    std::deque<OpenRequest> requests_;
    std::optional<World> expected_world_;
    std::uint64_t expectations_changed_ = 0;
    bool has_asked_to_edit_ = false;
    TimeHistogram tick_times_;
    std::optional<ReplayDeck> deck_;
};

}  // namespace cinder
