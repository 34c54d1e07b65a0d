#include "game/sim/placement.hpp"

#include "game/level/spawns.hpp"

namespace cinder {

Spawn choose_spawn(const Fight& fight, PlayerId id, std::mt19937& random) {
    constexpr double safe_distance = 12;
    const PlayerState& own = fight.fighters.at(id).state;
    const bool alone = fight.fighters.size() == 1 && own.deaths == 0 && fight.match.flags.empty();
    if (alone || fight.rules.mode == Mode::create) {
        // Builders start close together.
        std::vector<Spawn> near_first = fight.spawns;
        std::ranges::stable_sort(near_first, {}, [&](const Spawn& spawn) {
            return glm::length(glm::dvec3(spawn.cell - fight.spawns.front().cell));
        });
        return near_first[id % near_first.size()];
    }

    const auto merit = [&](const Spawn& spawn) {
        const glm::dvec3 eye = to_blocks(feet_in(spawn.cell) + along(1, eye_height_mm));
        std::vector<glm::dvec3> enemies;
        double nearest = 4 * world_reach;
        for (const auto& [other_id, other] : fight.fighters) {
            if (other_id == id || !other.state.is_present() || !are_enemies(own, other.state)) continue;
            nearest = std::min(nearest, glm::distance(eye, enemies.emplace_back(other.state.body.eye())));
        }
        const bool hidden = nearest >= safe_distance && std::ranges::none_of(enemies, [&](glm::dvec3 enemy) {
                                return in_sight(fight.solids(), enemy, eye);
                            });
        double toward_own_flag = 0;
        for (const Flag& flag : fight.match.flags)
            toward_own_flag += glm::distance(eye, to_blocks(flag.home_mm)) * (flag.team == own.team ? -1 : 1);
        return std::tuple(hidden, toward_own_flag >= 0, hidden ? 0 : nearest);
    };
    const std::size_t first = random() % fight.spawns.size();
    Spawn best = fight.spawns[first];
    auto best_merit = merit(best);
    for (std::size_t i = 1; i < fight.spawns.size() && best_merit != std::tuple(true, true, 0.0); ++i) {
        const Spawn& spawn = fight.spawns[(first + i) % fight.spawns.size()];
        if (const auto its_merit = merit(spawn); its_merit > best_merit)
            std::tie(best, best_merit) = std::pair(spawn, its_merit);
    }
    return best;
}

glm::ivec3 nearest_room(const Solids& solids, glm::ivec3 feet_mm) {
    const glm::ivec3 start = cell_at(to_blocks(feet_mm));
    std::vector<glm::ivec3> places;
    for (const glm::ivec3 cell : Box::around(start, 2)) places.push_back(feet_in(cell));
    for (int y = start.y + 3; y <= world_reach; ++y) places.push_back(feet_in({start.x, y, start.z}));
    std::ranges::stable_sort(places, {}, [&](glm::ivec3 place) {
        return std::pair(place.y < start.y * mm_per_block, glm::length(to_blocks(place - feet_mm)));
    });
    const auto free = std::ranges::find_if(
        places, [&](glm::ivec3 place) { return !overlaps_blocks(solids, player_box_mm(place)); });
    return free != places.end() ? *free : feet_in({start.x, world_reach, start.z});
}

bool has_ground_below(const World& world, glm::ivec3 feet_mm) {
    constexpr int longest_drop_mm = 64 * mm_per_block;
    const Box box = player_box_mm(feet_mm);
    return !overlaps_blocks(world, box) && sweep_box(world, box, along(1, -longest_drop_mm)).blocked.y;
}

}  // namespace cinder
