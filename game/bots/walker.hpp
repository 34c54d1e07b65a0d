// Follows a route: says where to head and when to jump, and notices when the route no longer works.
#pragma once

#include "game/bots/pathfinder.hpp"

namespace cinder {

struct Stride {
    glm::dvec3 heading{0};  // Level, and of length 1 or 0.
    bool jumps = false;
    bool may_sprint = false;
};

class Walker {
public:
    void follow(std::vector<Move> moves, const Body& body);
    void stop() { moves_.clear(); }
    [[nodiscard]] std::span<const Move> ahead() const {
        return std::span(moves_).subspan(std::min(next_, moves_.size()));
    }

    // It stops at the end of the route, and where blocks have changed or it gets no nearer.
    Stride step(const Body& body, const World& world);

private:
    void pass_reached_moves(const Body& body, const World& world);

    std::vector<Move> moves_;
    std::size_t next_ = 0;
    double nearest_so_far_ = 0;
    int ticks_without_gain_ = 0;
};

// The cell that a player stands in, or will land in; at an edge, the one that bears them.
glm::ivec3 standing_cell(const Body& body, const World& world);
inline glm::dvec3 floor_middle(glm::ivec3 cell) {
    return glm::dvec3(cell) + glm::dvec3(0.5, 0, 0.5);
}

}  // namespace cinder
