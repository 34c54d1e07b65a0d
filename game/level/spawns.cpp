#include "game/level/spawns.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <unordered_set>

#include "engine/voxel/swept_ray.hpp"

namespace cinder {
namespace {

constexpr std::size_t spawns_wanted = 24;
constexpr double least_spawn_gap = 4;
// On a large map, players should still meet: spawns use about a hundred blocks square.
constexpr std::size_t most_spawn_ground = 10'000;
// That are searched, from the middle outward. It is more than a 512 x 512 map has.
constexpr std::size_t chunks_for_spawns = 640;
constexpr std::size_t chunks_for_items = 64;
// Walls tell a place that was built for play from a roof or a plain.
constexpr std::size_t wall_worth = 24;

const std::array<glm::ivec3, 4> compass = {{{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}}};

// Cells that a player can walk between, up and down single steps.
struct Ground {
    std::vector<glm::ivec3> cells;
    std::vector<glm::ivec3> open_cells;  // With a way on in all four directions.
    std::size_t worth = 0;

    [[nodiscard]] const std::vector<glm::ivec3>& best_cells() const {
        return open_cells.empty() ? cells : open_cells;
    }
};

class GroundSurvey {
public:
    // Of the chunks nearest `middle`.
    GroundSurvey(const World& world, int lowest_y, glm::ivec3 middle_cell,
                 std::size_t most_chunks_with_ground)
        : world_(world) {
        std::unordered_set<glm::ivec3, ChunkHash> surveyed;
        std::vector<glm::ivec3> chunks = world.chunk_positions();
        const glm::vec3 middle = glm::vec3(middle_cell) / float{chunk_side} - 0.5f;
        std::ranges::stable_sort(chunks, {}, [&](glm::vec3 chunk) { return glm::distance(chunk, middle); });
        for (const glm::ivec3 chunk : chunks) {
            if (order_.size() >= most_chunks_with_ground) break;
            for (const glm::ivec3 position : {chunk, chunk + along(1)}) {
                if (surveyed.insert(position).second) survey_chunk(position, lowest_y);
            }
        }
    }

    Ground best_ground() {
        Ground best;
        for (const glm::ivec3 position : order_) {
            const Footing& footing = footings_.at(position);
            for (int row = 0; row < chunk_rows; ++row) {
                while (const std::uint32_t fresh = footing.standing[row] & ~footing.visited[row]) {
                    Ground ground = walk_from(position * chunk_side +
                                              local_cell(row * chunk_side + std::countr_zero(fresh)));
                    if (ground.worth > best.worth) best = std::move(ground);
                }
            }
        }
        return best;
    }

    // Empty if nobody can stand there.
    Ground walk_from(glm::ivec3 start) {
        Ground ground;
        visit(start, ground);
        const glm::ivec3 up = along(1);
        for (std::size_t next = 0; next < ground.cells.size(); ++next) {
            const glm::ivec3 cell = ground.cells[next];
            std::size_t ways = 0;
            bool walled = false;
            for (const glm::ivec3 direction : compass) {
                const glm::ivec3 ahead = cell + direction;
                const bool wall = world_.is_solid(ahead + up);
                const bool passable =
                    !wall && (visit(ahead, ground) || visit(ahead - up, ground) ||
                              (!world_.is_solid(cell + 2 * up) && visit(ahead + up, ground)));
                ways += passable ? 1 : 0;
                walled |= wall;
            }
            if (ways == compass.size()) ground.open_cells.push_back(cell);
            // A pit or a slot is all walls, and no place to play.
            ground.worth += walled && ways >= 3 ? wall_worth : 1;
        }
        return ground;
    }

private:
    struct Footing {
        std::array<std::uint32_t, chunk_rows> standing{};
        std::array<std::uint32_t, chunk_rows> visited{};
    };

    void survey_chunk(glm::ivec3 position, int lowest_y) {
        const Box cells = cells_of(position);
        std::array<std::uint64_t, chunk_rows + 2 * chunk_side> solid{};
        world_.gather(Layer::solid, {cells.min - along(1), cells.max + along(1)}, solid, chunk_side);
        Footing footing;
        for (int row = std::max(0, lowest_y - cells.min.y) * chunk_side; row < chunk_rows; ++row) {
            footing.standing[row] = static_cast<std::uint32_t>(solid[row] & ~solid[row + chunk_side] &
                                                               ~solid[row + 2 * chunk_side]);
        }
        if (cells.min.y >= world_reach || std::ranges::all_of(footing.standing, std::logical_not())) return;
        footings_.emplace(position, footing);
        order_.push_back(position);
    }

    Footing* footing_at(glm::ivec3 cell) {
        const auto found = footings_.find(chunk_of(cell));
        const bool stands = found != footings_.end() &&
                            ((found->second.standing[row_index(cell.y, cell.z)] >> (cell.x & 31)) & 1) != 0;
        return stands ? &found->second : nullptr;
    }

    // Adds the cell, unless it is there already. False if nobody can stand in it.
    bool visit(glm::ivec3 cell, Ground& ground) {
        Footing* footing = footing_at(cell);
        if (!footing) return false;
        std::uint32_t& visited = footing->visited[row_index(cell.y, cell.z)];
        const std::uint32_t bit = 1U << (cell.x & 31);
        if ((visited & bit) == 0) ground.cells.push_back(cell);
        visited |= bit;
        return true;
    }

    const World& world_;
    ChunkMap<Footing> footings_;
    std::vector<glm::ivec3> order_;
};

double gap(glm::dvec3 a, glm::dvec3 b) {
    return glm::distance(a, b);
}

template <class Places, class CellOf = std::identity>
glm::dvec3 middle_of(const Places& places, CellOf cell_of = {}) {
    glm::dvec3 total(0);
    for (const auto& place : places) total += std::invoke(cell_of, place);
    return total / static_cast<double>(places.size());
}

// The first is the most central, and each later one is as far as can be from those before and from `taken`.
std::vector<glm::ivec3> spread_over(std::vector<glm::ivec3> cells, glm::dvec3 middle, std::size_t wanted,
                                    double least_gap, std::span<const Spawn> taken = {}) {
    const auto centrality = [&](glm::ivec3 cell) {
        return std::tuple(gap(cell, middle), cell.x, cell.y, cell.z);
    };
    const auto kept = static_cast<std::ptrdiff_t>(std::min(cells.size(), most_spawn_ground));
    std::ranges::nth_element(cells, cells.begin() + kept, {}, centrality);
    cells.resize(kept);
    std::ranges::sort(cells, {}, centrality);

    std::vector<glm::ivec3> chosen;
    std::vector<double> gaps(cells.size(), 2 * world_reach);
    for (const Spawn& spawn : taken) {
        for (std::size_t i = 0; i < cells.size(); ++i)
            gaps[i] = std::min(gaps[i], 2 * gap(cells[i], spawn.cell));
    }
    for (auto widest = std::ranges::find_if(gaps, [&](double width) { return width >= least_gap; });
         widest != gaps.end() && *widest >= least_gap && chosen.size() < wanted;
         widest = std::ranges::max_element(gaps)) {
        chosen.push_back(cells[widest - gaps.begin()]);
        for (std::size_t i = 0; i < cells.size(); ++i)
            gaps[i] = std::min(gaps[i], gap(cells[i], chosen.back()));
    }
    return chosen;
}

// Of two equally open views, the one toward `middle` wins, so that nobody starts facing off an edge.
int yaw_of_best_view(const World& world, glm::ivec3 cell, glm::ivec3 middle) {
    constexpr double far_enough = 24;
    const glm::dvec3 knee = glm::dvec3(cell) + 0.5;
    const auto view = [&](glm::dvec3 direction) {
        double open = 0;
        for (const double height : {0.0, 1.0}) {
            const auto hit = sweep_ray(world, knee + glm::dvec3(0, height, 0), direction * far_enough);
            open += hit ? hit->distance : far_enough;
        }
        return std::pair(open, glm::dot(direction, glm::dvec3(middle - cell)));
    };
    return static_cast<int>(std::ranges::max_element(compass, {}, view) - compass.begin()) * 90;
}

}  // namespace

bool can_stand_in(const World& world, glm::ivec3 cell) {
    return world.is_solid(cell - along(1)) && !world.is_solid(cell) && !world.is_solid(cell + along(1));
}

std::vector<Spawn> find_spawns(const World& world, int lowest_y) {
    const Ground ground =
        GroundSurvey(world, lowest_y, (world.rough_bounds().min + world.rough_bounds().max) / 2,
                     chunks_for_spawns)
            .best_ground();
    std::vector<Spawn> spawns;
    if (ground.cells.empty()) return spawns;
    const auto cells =
        spread_over(ground.best_cells(), middle_of(ground.best_cells()), spawns_wanted, least_spawn_gap);
    spawns.reserve(cells.size());
    for (const glm::ivec3 cell : cells)
        spawns.push_back({cell, yaw_of_best_view(world, cell, cells.front())});
    return spawns;
}

std::vector<Spawn> usable_spawns(const Level& level) {
    std::vector<Spawn> spawns;
    for (const auto& [id, entity] : level.entities) {
        if (entity.kind == EntityKind::spawn && can_stand_in(level.world, entity.cell))
            spawns.push_back({entity.cell, entity.yaw_degrees});
    }
    if (spawns.empty()) spawns = find_spawns(level.world);
    if (spawns.empty()) spawns.emplace_back();
    return spawns;
}

std::vector<Item> usable_items(const Level& level, std::span<const Spawn> spawns) {
    std::vector<Item> items;
    const auto has = [&](EntityKind kind) { return std::ranges::count(items, kind, &Item::kind) > 0; };
    for (const auto& [id, entity] : level.entities) {
        if (entity.is_item() && can_stand_in(level.world, entity.cell) &&
            !(entity.is_flag() && has(entity.kind)))
            items.push_back({entity.cell, entity.kind});
    }

    if (std::ranges::all_of(items, &Item::is_flag)) {
        using enum EntityKind;
        constexpr std::array turns = {rocket, scatter, health, rail, armour, ammo, health};
        constexpr std::size_t cells_for_each = 120;
        const glm::dvec3 middle = middle_of(spawns, &Spawn::cell);
        const Ground ground =
            GroundSurvey(level.world, -world_reach, middle, chunks_for_items).walk_from(spawns.front().cell);
        const std::size_t wanted =
            std::clamp(ground.cells.size() / cells_for_each, turns.size(), 4 * turns.size());
        for (std::size_t turn = 0;
             const glm::ivec3 cell : spread_over(ground.best_cells(), middle, wanted, 2, spawns))
            items.push_back({cell, turns[turn++ % turns.size()]});
    }

    std::vector<glm::ivec3> places(spawns.size());
    std::ranges::transform(spawns, places.begin(), &Spawn::cell);
    for (const Item& item : items) places.push_back(item.cell);
    const auto add_flag_far_from = [&](EntityKind kind, EntityKind rival) {
        const glm::ivec3 from =
            has(rival) ? std::ranges::find(items, rival, &Item::kind)->cell : places.front();
        if (!has(kind))
            items.push_back(
                {std::ranges::max(places, {}, [&](glm::ivec3 place) { return gap(place, from); }), kind});
    };
    add_flag_far_from(EntityKind::red_flag, EntityKind::blue_flag);
    add_flag_far_from(EntityKind::blue_flag, EntityKind::red_flag);
    // Flags that one player can touch at once would be captured without end.
    const auto cell_of = [&](EntityKind kind) { return std::ranges::find(items, kind, &Item::kind)->cell; };
    if (gap(cell_of(EntityKind::red_flag), cell_of(EntityKind::blue_flag)) < 3)
        std::erase_if(items, std::mem_fn(&Item::is_flag));
    return items;
}

}  // namespace cinder
