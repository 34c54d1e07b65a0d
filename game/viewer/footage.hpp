// A stretch of a game that can be played from any tick: a replay, or a scene that is being staged.
#pragma once

#include "game/client/replica.hpp"
#include "game/replay/replay_file.hpp"

namespace cinder {

class Footage {
public:
    virtual ~Footage() = default;

    [[nodiscard]] virtual Tick first_tick() const = 0;
    [[nodiscard]] virtual Tick last_tick() const = 0;
    // Makes the replica what it was at some tick before `tick`, and gives that one.
    virtual Tick rewind(Replica& replica, Tick tick) = 0;
    // After a rewind, this must be called for each tick in turn.
    virtual std::span<const DatedNews> advance_to(Tick tick) = 0;
    // Of the tick that was advanced to.
    virtual Result<PlayerStates> players_at(Tick tick) = 0;

    struct Kill {
        Tick tick = 0;
        PlayerId killer = 0;
        PlayerId victim = 0;
    };
    std::vector<Kill> kills;
    CameraPath camera;

protected:
    void note_kills(const DatedNews& item);
};

// All but events, whose sights and sounds are the client's business.
Result<> apply_news(Replica& replica, const ReplayNews& news);

}  // namespace cinder
