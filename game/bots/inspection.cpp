#include "game/bots/inspection.hpp"

#include <unordered_set>

#include "engine/light/light_field.hpp"
#include "engine/voxel/census.hpp"
#include "engine/voxel/diff_builder.hpp"
#include "game/bots/moves.hpp"
#include "game/level/spawns.hpp"
#include "game/sim/movement.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_cells_walked = 300'000;
constexpr std::size_t least_room_to_move = 12;
constexpr float dimmest_light = 0.03f;

using Cells = std::unordered_set<glm::ivec3, ChunkHash>;

class Inspector {
public:
    explicit Inspector(const Level& level) : level_(level), world_(level.world) {
        machines_.set_entities(level.entities);
        if (const auto applied = apply_level_rules(level.settings.rules, rule_variables(rules_)); !applied)
            findings_.push_back({applied.error(), {}, false});
    }

    std::vector<Finding> run() {
        const std::vector<Spawn> spawns = usable_spawns(level_);
        for (const auto& [id, entity] : level_.entities)
            look_at(fmt::format("{} {}", entity.name(), id), entity);
        if (!can_stand_in(world_, spawns.front().cell)) {
            findings_.push_back(
                {world_.rough_bounds().empty() ? "there are no blocks" : "there is no ground to start on",
                 take_census(world_).bounds.min});
        } else {
            look_at_spawns(spawns);
            look_at_ways(spawns);
        }
        std::ranges::stable_partition(findings_, &Finding::is_fault);
        return findings_;
    }

private:
    void look_at(const std::string& name, const Entity& entity) {
        if (entity.is_mover()) return look_at_mover(name, entity);
        if (!entity.needs_ground()) return;
        if (!can_stand_in(world_, entity.cell)) {
            const bool is_buried = world_.is_solid(entity.cell) || world_.is_solid(entity.cell + along(1));
            return findings_.push_back(
                {name + (is_buried ? " is inside blocks" : " has no block under it"), entity.cell});
        }
        if (entity.kind == EntityKind::teleporter && !can_stand_in(world_, entity.target()))
            findings_.push_back({name + " leads to where nobody can stand", entity.target()});
        if (entity.kind == EntityKind::pad) {
            const glm::dvec3 landing = landing_from(entity);
            if (glm::distance(landing, floor_middle(entity.target())) > 2)
                findings_.push_back({name + " does not get a player to its target", entity.cell});
        }
        const auto count_of = [&](EntityKind kind) {
            return std::ranges::count(level_.entities, kind,
                                      [](const auto& entry) { return entry.second.kind; });
        };
        if (entity.is_flag() && count_of(entity.kind) > 1)
            return findings_.push_back({name + " is not the only flag of its colour", entity.cell});
        if (entity.is_flag() && count_of(EntityKind::red_flag) * count_of(EntityKind::blue_flag) == 0)
            findings_.push_back({name + " has no rival, so one is placed for it", entity.cell, false});
    }

    [[nodiscard]] glm::dvec3 landing_from(const Entity& pad) const {
        PlayerState player{.body = {.position_mm = to_mm(floor_middle(pad.cell)), .on_ground = true}};
        for (int tick = 0; tick < 20 * ticks_per_second && (tick == 0 || !player.body.on_ground); ++tick)
            step_player(0, player, {}, world_, rules_, machines_);
        return player.body.feet();
    }

    void look_at_mover(const std::string& name, const Entity& mover) {
        if (mover.offset == glm::ivec3(0))
            findings_.push_back({name + " goes nowhere", mover.cell, mover.kind == EntityKind::door});
        bool is_buried = true;
        for_each_row(mover.blocks, [&](const Row& row) {
            is_buried &= world_.is_solid(mover.cell + row.start + along(0, row.length / 2));
        });
        if (is_buried && mover.kind == EntityKind::door)
            findings_.push_back({name + " is walled up", mover.cell});
        const Box far_deck = deck_of(Mover(0, mover), true);
        bool has_room = mover.kind == EntityKind::door;
        for (const glm::ivec3 cell : far_deck)
            has_room |= !world_.is_solid(cell) && !world_.is_solid(cell + along(1));
        if (!has_room) findings_.push_back({name + " takes its riders into blocks", far_deck.min});
    }

    void look_at_spawns(std::span<const Spawn> spawns) {
        if (spawns.size() == 1)
            findings_.push_back({"everybody starts on this one spot", spawns.front().cell, false});
        bool any_is_lit = brightest(level_.settings.ambient.unit()) > 3 * dimmest_light;
        for (const Spawn& spawn : spawns) {
            if (walk_from(spawn.cell, least_room_to_move).size() < least_room_to_move)
                findings_.push_back({"a player who starts here is shut in", spawn.cell});
            if (any_is_lit) continue;
            const LightField light = light_afresh(world_, Box::around(spawn.cell));
            any_is_lit = std::max(brightest(light.lamps.shown(spawn.cell)), light.daylight.sky(spawn.cell)) >
                         dimmest_light;
        }
        if (!any_is_lit) findings_.push_back({"no lamp or sky lights any spawn", spawns.front().cell, false});
    }

    // A rocket jump may well get to a pickup, so only spawns and flags must be reached on foot.
    void look_at_ways(std::span<const Spawn> spawns) {
        const Cells from_first = walk_from(spawns.front().cell, most_cells_walked);
        Cells from_any = from_first;
        for (const Spawn& spawn : spawns) {
            if (from_any.size() >= most_cells_walked) return;
            if (from_any.contains(spawn.cell)) continue;
            const Cells from_here = walk_from(spawn.cell, most_cells_walked);
            const bool meets =
                std::ranges::any_of(from_here, [&](glm::ivec3 cell) { return from_first.contains(cell); });
            if (!meets && from_here.size() >= least_room_to_move && from_here.size() < most_cells_walked)
                findings_.push_back({"no way joins this spawn to the others", spawn.cell});
            from_any.insert(from_here.begin(), from_here.end());
        }
        for (const auto& [id, entity] : level_.entities) {
            if (entity.needs_ground() && can_stand_in(world_, entity.cell) &&
                !from_any.contains(entity.cell) && from_any.size() < most_cells_walked)
                findings_.push_back({fmt::format("{} {} cannot be reached on foot", entity.name(), id),
                                     entity.cell, entity.is_flag()});
        }
    }

    [[nodiscard]] Cells walk_from(glm::ivec3 start, std::size_t most) const {
        Cells reached = {start};
        std::vector<Move> open = {{start}};
        std::vector<Move> moves;
        for (std::size_t next = 0; next < open.size() && reached.size() < most; ++next) {
            moves.clear();
            find_moves(world_, machines_, rules_, open[next].cell, open[next].gait == Gait::portal, moves);
            std::ranges::copy_if(moves, std::back_inserter(open),
                                 [&](const Move& move) { return reached.insert(move.cell).second; });
        }
        return reached;
    }

    const Level& level_;
    const World& world_;
    Machines machines_;
    Rules rules_;
    std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> inspect(const Level& level) {
    return Inspector(level).run();
}

bool is_fit_to_play(std::span<const Finding> findings) {
    return std::ranges::none_of(findings, &Finding::is_fault);
}

std::string report_of(std::span<const Finding> findings) {
    std::string report;
    for (const Finding& finding : findings) report += finding.line() + "\n";
    return report + (is_fit_to_play(findings) ? "the level is fit to play" : "the level is not fit to play");
}

}  // namespace cinder
