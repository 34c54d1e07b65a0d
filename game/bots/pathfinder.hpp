// A* on the live blocks, for all bots in turn, within a budget for each tick.
#pragma once

#include <deque>
#include <memory_resource>
#include <queue>
#include <unordered_map>

#include "game/bots/moves.hpp"
#include "game/sim/fight.hpp"
#include "game/sim/player.hpp"

namespace cinder {

struct Route {
    std::vector<Move> moves;  // From the cell that it was asked from, which is the first.
    bool arrives = false;     // Otherwise it leads as near as was found.
    bool is_trapped = false;  // Only a few cells can be reached at all.
};

class Pathfinder {
public:
    // Replaces the bot's earlier request.
    void ask(PlayerId bot, glm::ivec3 goal);
    void forget(PlayerId bot);
    [[nodiscard]] bool is_waiting(PlayerId bot) const;

    // `start_of` gives the cell that a bot stands in when its turn comes.
    std::vector<std::pair<PlayerId, Route>> work(const Fight& fight,
                                                 const std::function<glm::ivec3(PlayerId)>& start_of);

private:
    struct Request {
        PlayerId bot = 0;
        glm::ivec3 goal{0};
    };
    struct Node {
        Move move;  // Its cost is from the start.
        int parent = -1;
        bool is_done = false;
    };
    struct Search {
        std::pmr::monotonic_buffer_resource memory;
        std::pmr::unordered_map<glm::ivec3, int, ChunkHash> node_at{1024, &memory};
        std::vector<Node> nodes;
        std::priority_queue<std::pair<float, int>, std::vector<std::pair<float, int>>, std::greater<>> open;
        int nearest = 0;
        int expanded = 0;
    };

    void reach(const Move& move, int parent);
    // True once the search is over.
    bool expand(const Fight& fight);
    [[nodiscard]] float distance_left(glm::ivec3 cell) const;
    [[nodiscard]] Route route() const;

    std::deque<Request> requests_;
    std::unique_ptr<Search> search_;  // For the first request.
    std::vector<Move> moves_;
};

}  // namespace cinder
