// A player's recent states. A client draws others from it and the server rewinds them with it, so both
// agree on where somebody was at a moment between two ticks.
#pragma once

#include <deque>

#include "game/sim/player.hpp"

namespace cinder {

struct Pose {
    glm::dvec3 feet{0};
    glm::dvec2 look_degrees{0};
    glm::dvec3 velocity{0};  // Blocks a second.
    PlayerState state;       // At the tick before.
    double ride_mm = 0;
};

class PlayerHistory {
public:
    static constexpr Tick ticks_kept = 64;

    // Ticks must rise.
    void record(Tick tick, const PlayerState& state);

    [[nodiscard]] bool empty() const { return records_.empty(); }
    [[nodiscard]] const PlayerState& newest() const { return records_.back().state; }
    [[nodiscard]] const PlayerState* find(Tick tick) const;
    // Holds still before the oldest record and after the newest. Must not be empty.
    [[nodiscard]] Pose pose_at(double tick) const;

private:
    struct Record {
        Tick tick = 0;
        PlayerState state;
    };

    std::deque<Record> records_;
};

}  // namespace cinder
