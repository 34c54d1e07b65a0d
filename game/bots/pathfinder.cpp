#include "game/bots/pathfinder.hpp"

namespace cinder {
namespace {

constexpr int cells_per_tick = 1500;
constexpr int most_cells_per_search = 15'000;
constexpr std::size_t cells_in_a_trap = 40;
// Routes come out a little longer than the best, and are found several times as fast.
constexpr float greed = 1.6f;

}  // namespace

void Pathfinder::ask(PlayerId bot, glm::ivec3 goal) {
    forget(bot);
    requests_.push_back({bot, goal});
}

void Pathfinder::forget(PlayerId bot) {
    if (!requests_.empty() && requests_.front().bot == bot) search_.reset();
    std::erase_if(requests_, [&](const Request& request) { return request.bot == bot; });
}

bool Pathfinder::is_waiting(PlayerId bot) const {
    return std::ranges::count(requests_, bot, &Request::bot) > 0;
}

std::vector<std::pair<PlayerId, Route>> Pathfinder::work(
    const Fight& fight, const std::function<glm::ivec3(PlayerId)>& start_of) {
    std::vector<std::pair<PlayerId, Route>> finished;
    for (int budget = cells_per_tick; budget > 0 && !requests_.empty(); --budget) {
        if (!search_) {
            search_ = std::make_unique<Search>();
            reach({start_of(requests_.front().bot)}, -1);
        }
        if (!expand(fight)) continue;
        finished.emplace_back(requests_.front().bot, route());
        requests_.pop_front();
        search_.reset();
    }
    return finished;
}

float Pathfinder::distance_left(glm::ivec3 cell) const {
    return glm::length(glm::vec3(cell - requests_.front().goal) * glm::vec3(1, 1.5f, 1));
}

void Pathfinder::reach(const Move& move, int parent) {
    Search& search = *search_;
    const auto [entry, is_new] = search.node_at.try_emplace(move.cell, static_cast<int>(search.nodes.size()));
    Node& node = is_new ? search.nodes.emplace_back() : search.nodes[entry->second];
    if (!is_new && (node.is_done || node.move.cost <= move.cost)) return;
    node = {move, parent};
    search.open.emplace(move.cost + greed * distance_left(move.cell), entry->second);
}

bool Pathfinder::expand(const Fight& fight) {
    Search& search = *search_;
    if (search.open.empty()) return true;
    const int index = search.open.top().second;
    search.open.pop();
    if (std::exchange(search.nodes[index].is_done, true)) return false;
    const Move here = search.nodes[index].move;
    if (distance_left(here.cell) < distance_left(search.nodes[search.nearest].move.cell))
        search.nearest = index;
    if (here.cell == requests_.front().goal || ++search.expanded == most_cells_per_search) return true;

    moves_.clear();
    find_moves(fight.world(), fight.machines, fight.rules, here.cell, index == 0 || here.gait == Gait::portal,
               moves_);
    for (const Move& move : moves_)
        reach({move.cell, move.gait, here.cost + move.cost, move.platform}, index);
    return false;
}

Route Pathfinder::route() const {
    const Search& search = *search_;
    Route route{.arrives = distance_left(search.nodes[search.nearest].move.cell) < 2};
    route.is_trapped = !route.arrives && search.nodes.size() < cells_in_a_trap;
    for (int index = search.nearest; index >= 0; index = search.nodes[index].parent)
        route.moves.push_back(search.nodes[index].move);
    std::ranges::reverse(route.moves);
    return route;
}

}  // namespace cinder
