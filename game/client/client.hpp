// One person's view of a game, which the picture, the sound and the HUD are made from. It has no window.
// What happens comes from a server or from a replay.
#pragma once

#include "game/client/controls.hpp"
#include "game/client/flying_shots.hpp"
#include "game/client/replica.hpp"

namespace cinder {

using ClientEvent = std::variant<Launch, Hit, Blast, Death, Breakage, AllPickups, PickupChange, MatchState,
                                 FlagNews, MoverNews, WallImpact, Beam, Notice>;

struct OtherPlayer {
    PlayerId id = 0;
    Pose pose;
};

// The id of a camera that is no player.
constexpr PlayerId onlooker = most_players;

class Client {
public:
    virtual ~Client() = default;
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    virtual void update(Time now) = 0;
    // Sleeps until there may be something to do.
    virtual void wait(Duration at_most) = 0;
    // The reply comes once the request's whole effect is here.
    virtual Pending request(const Statement& statement, ByteView attachment) = 0;
    Pending request(const Statement& statement) { return request(statement, {}); }

    // The level is here, and so is somebody to see it.
    [[nodiscard]] virtual bool is_playing() const = 0;
    // These need is_playing() to have been true once.
    [[nodiscard]] virtual const PlayerState& self() const = 0;
    [[nodiscard]] virtual glm::dvec3 eye() const = 0;
    [[nodiscard]] virtual double shown_tick() const = 0;
    [[nodiscard]] virtual Status status() const;
    // Seconds of the game for each real one; 0 while it stands still.
    [[nodiscard]] virtual double pace() const = 0;

    // Shows these blocks at once, until the server has answered all that has been asked so far.
    virtual void expect(const BlockDiff& /*blocks*/) {}
    // With what is expected. Hashes, queries and movement go by the replica's.
    [[nodiscard]] virtual const World& shown_world() const { return replica_.world; }
    // Rises whenever that changes.
    [[nodiscard]] virtual std::uint64_t shown_version() const = 0;
    [[nodiscard]] virtual bool awaits_answer() const { return false; }
    // From 0 to 1, while a level is on its way.
    [[nodiscard]] virtual std::optional<double> level_progress() const { return std::nullopt; }
    // Since the server was last heard.
    [[nodiscard]] virtual Duration silence() const { return {}; }
    // Through whose eyes a spectator looks, if anybody's.
    [[nodiscard]] virtual std::optional<OtherPlayer> watched() const { return std::nullopt; }
    // After the last player comes the spectator's own view again.
    virtual void watch_next() {}

    // In creation mode, and neither watching nor trying the weapons.
    [[nodiscard]] bool is_building() const {
        return !is_replay_ && is_playing() && replica_.rules.mode == Mode::create && !self().spectating &&
               !self().is_armed();
    }
    [[nodiscard]] bool is_replay() const { return is_replay_; }
    // Why it has ended, if it has.
    [[nodiscard]] const std::optional<std::string>& ending() const { return ending_; }
    [[nodiscard]] bool is_admin() const {
        return !is_replay_ && replica_.entry_of(id_) && replica_.entry_of(id_)->is_admin;
    }
    [[nodiscard]] PlayerId id() const { return id_; }
    [[nodiscard]] const Replica& replica() const { return replica_; }
    Controls& controls() { return controls_; }
    [[nodiscard]] const Controls& controls() const { return controls_; }
    // Runs at the game's own speed. Ticks and shots go by it.
    [[nodiscard]] Time game_time() const { return game_now_; }
    // Rises with each jump in time, after which nothing that was under way goes on.
    [[nodiscard]] int cuts() const { return cuts_; }

    // As they are to be drawn now.
    [[nodiscard]] std::vector<OtherPlayer> others() const { return others_at(shown_tick()); }
    [[nodiscard]] const FlyingShots& shots() const { return shots_; }
    // Who killed us, while we are dead and they are in the game.
    [[nodiscard]] std::optional<OtherPlayer> killer() const;
    // How many times larger the rail's sight makes things; 1 without it.
    [[nodiscard]] double zoom() const;
    // The next or the last that has rounds.
    void cycle_weapon(int direction);
    std::vector<ClientEvent> take_events() { return std::exchange(events_, {}); }

protected:
    static constexpr std::size_t longest_notice = 300;

    Client(const SharedKinds& kinds, Time now, bool is_replay)
        : replica_(kinds), game_now_(now), is_replay_(is_replay) {}

    // False for one that makes no sense.
    bool take(const SimEvent& event, Time happened);
    void report(ClientEvent event);
    void report(const Notice& notice);
    void fly_shots();
    [[nodiscard]] FlyingShots::Scene scene_for_shots() const;

    Replica replica_;
    PlayerId id_ = 0;
    Controls controls_;
    FlyingShots shots_;
    Time game_now_;
    int cuts_ = 0;
    std::optional<std::string> ending_;

private:
    [[nodiscard]] std::vector<OtherPlayer> others_at(double tick) const;

    bool is_replay_;
    std::array<PlayerId, most_players> killers_{};
    std::vector<ClientEvent> events_;
};

}  // namespace cinder
