// Follows a route: says where to head and when to jump, and notices when the route no longer works.
#pragma once

#include "game/bots/pathfinder.hpp"

namespace cinder {

struct Stride {
    glm::dvec3 heading{0};  // Level, and of length 1 or 0.
    bool jumps = false;
    bool may_sprint = false;
    bool waits = false;  // For a platform, or on one.
};

class Walker {
public:
    void follow(std::vector<Move> moves, const Body& body);
    void stop() { moves_.clear(); }
    [[nodiscard]] std::span<const Move> ahead() const {
        return std::span(moves_).subspan(std::min(next_, moves_.size()));
    }

    // It stops at the end of the route, and where blocks have changed or it gets no nearer.
    Stride step(const Body& body, const Fight& fight);
    // On a platform or thrown by a pad, where stopping to fight or to think again would spoil it.
    [[nodiscard]] bool is_under_way(const Body& body) const {
        return !ahead().empty() && ahead().front().gait >= Gait::portal && (has_boarded_ || !body.on_ground);
    }

private:
    void pass_reached_moves(const Body& body, const Fight& fight);
    // Nothing once it is time to step off.
    std::optional<Stride> ride(const Body& body, const Fight& fight);

    std::vector<Move> moves_;
    std::size_t next_ = 0;
    double nearest_so_far_ = 0;
    int ticks_without_gain_ = 0;
    bool has_boarded_ = false;
};

// The cell that a player stands in, or will land in; at an edge, the one that bears them.
glm::ivec3 standing_cell(const Body& body, const World& world);

}  // namespace cinder
