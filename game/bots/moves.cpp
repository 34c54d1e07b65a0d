#include "game/bots/moves.hpp"

#include "game/level/spawns.hpp"

namespace cinder {
namespace {

constexpr int deepest_drop = 12;
constexpr int tallest_climb = 64;
const std::array<glm::ivec3, 4> headings = {{{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}}};
const glm::ivec3 upward(0, 1, 0);

bool has_room(const World& world, glm::ivec3 cell, int height) {
    for (int y = 0; y < height; ++y) {
        if (world.is_solid(cell + y * upward)) return false;
    }
    return true;
}

void find_ways_over_an_edge(const World& world, const Rules& rules, glm::ivec3 from, glm::ivec3 heading,
                            std::vector<Move>& moves) {
    for (int depth = 1; depth <= deepest_drop; ++depth) {
        if (!world.is_solid(from + heading - (depth + 1) * upward)) continue;
        // There may be no way back up from a long drop.
        moves.push_back({from + heading - depth * upward, Gait::walk,
                         depth == 1 ? 1.2f : 2.0f + 2.0f * static_cast<float>(depth)});
        if (depth == 1) return;
        break;
    }
    constexpr double usual_take_off = 8.2;
    const double reach =
        rules.run_speed * 2 * usual_take_off * rules.jump_power / std::max(rules.gravity, 1.0);
    for (int length = 2; length <= std::min(reach - 0.3, 4.0) &&
                         has_room(world, from + (length - 1) * heading, 4) && has_room(world, from, 3);
         ++length) {
        if (can_stand_in(world, from + length * heading))
            return moves.push_back({from + length * heading, Gait::leap, static_cast<float>(length) + 3});
    }
}

void find_way_up_a_wall(const World& world, glm::ivec3 from, glm::ivec3 heading, std::vector<Move>& moves) {
    for (int height = 1; height <= tallest_climb && !world.is_solid(from + (height + 1) * upward); ++height) {
        const glm::ivec3 top = from + heading + height * upward;
        const bool is_ladder = world.kind_at(top - upward).climbable;
        if (can_stand_in(world, top) && (height == 1 || is_ladder))
            return moves.push_back(
                {top, height == 1 ? Gait::walk : Gait::climb, 1.4f * static_cast<float>(height)});
        if (!is_ladder) return;
    }
}

void find_landings(const World& world, glm::ivec3 from, int launch_height, std::vector<Move>& moves) {
    for (int height = 2; height < launch_height && !world.is_solid(from + (height + 1) * upward); ++height) {
        for (const glm::ivec3 heading : headings) {
            for (int length = 1; length <= 3 && has_room(world, from + height * upward + length * heading, 2);
                 ++length) {
                const glm::ivec3 landing = from + height * upward + length * heading;
                if (world.is_solid(landing - upward)) moves.push_back({landing, Gait::launch, 6});
            }
        }
    }
}

void find_moves_on_blocks(const World& world, const Rules& rules, glm::ivec3 from, std::vector<Move>& moves) {
    if (const int height = world.kind_at(from - upward).launch_height; height > 0)
        find_landings(world, from, height, moves);
    for (const glm::ivec3 heading : headings) {
        const glm::ivec3 ahead = from + heading;
        if (world.is_solid(ahead)) {
            find_way_up_a_wall(world, from, heading, moves);
        } else if (world.is_solid(ahead + upward)) {
            continue;
        } else if (world.is_solid(ahead - upward)) {
            moves.push_back(
                {ahead, Gait::walk, world.kind_at(ahead - upward).launch_height > 0 ? 4.0f : 1.0f});
        } else {
            find_ways_over_an_edge(world, rules, from, heading, moves);
        }
    }
}

// Level with the deck or a step from it, and beside one of its edges.
bool is_landing(const Box& deck, glm::ivec3 cell) {
    const glm::ivec3 gap = glm::abs(cell - glm::clamp(cell, deck.min, deck.max - 1));
    return gap.x + gap.z == 1 && gap.y <= 1;
}

void find_rides(const World& world, const Rules& rules, const Mover& platform, glm::ivec3 from,
                std::vector<Move>& moves) {
    const bool is_aboard = deck_of(platform, false).contains(from) || deck_of(platform, true).contains(from);
    for (const bool outward : {true, false}) {
        if (!is_aboard && !is_landing(deck_of(platform, !outward), from)) continue;
        const Box deck = deck_of(platform, outward);
        const double seconds =
            platform.entity.wait_seconds + 1.5 * platform.length_mm / mm_per_block / platform.entity.speed;
        for (const glm::ivec3 cell : deck.grown(1)) {
            if (is_landing(deck, cell) && can_stand_in(world, cell))
                moves.push_back({cell, outward ? Gait::ride_out : Gait::ride_home,
                                 static_cast<float>(seconds * rules.run_speed / 2), platform.id});
        }
    }
}

bool is_in_a_shaft(const Machines& machines, glm::ivec3 cell) {
    const Box player{cell, cell + glm::ivec3(1, 2, 1)};
    return std::ranges::any_of(machines.movers(), [&](const Mover& mover) {
        return mover.entity.kind == EntityKind::platform &&
               (mover.cells_at_end(false).overlaps(player) || mover.cells_at_end(true).overlaps(player));
    });
}

}  // namespace

Box deck_of(const Mover& platform, bool far_end) {
    Box deck = platform.cells_at_end(far_end);
    deck.min.y = deck.max.y++;
    return deck;
}

void find_moves(const World& world, const Machines& machines, const Rules& rules, glm::ivec3 from,
                bool came_by_portal, std::vector<Move>& moves) {
    const Entity* portal = machines.portal_in(from);
    if (portal && !(came_by_portal && portal->kind == EntityKind::teleporter))
        return moves.push_back(
            {portal->target(), Gait::portal, portal->kind == EntityKind::pad ? 6.0f : 1.0f});
    find_moves_on_blocks(world, rules, from, moves);
    std::erase_if(moves, [&](const Move& move) { return is_in_a_shaft(machines, move.cell); });
    for (const Mover& mover : machines.movers()) {
        if (mover.entity.kind == EntityKind::platform) find_rides(world, rules, mover, from, moves);
    }
}

bool is_clear_run(const World& world, const Machines& machines, glm::dvec3 from, glm::dvec3 to) {
    constexpr double half_width = 0.36;
    const int steps = static_cast<int>(glm::distance(from, to) * 2) + 1;
    for (int step = 1; step <= steps; ++step) {
        const glm::dvec3 point =
            from + (to - from) * (static_cast<double>(step) / steps) + glm::dvec3(0, 0.5, 0);
        if (!world.is_solid(cell_at(point) - upward) ||
            (step < steps - 1 && machines.portal_in(cell_at(point))) ||
            is_in_a_shaft(machines, cell_at(point)) ||
            world.kind_at(cell_at(point) - upward).launch_height > 0)
            return false;
        for (const glm::ivec3 cell : Box::between(cell_at(point - glm::dvec3(half_width, 0, half_width)),
                                                  cell_at(point + glm::dvec3(half_width, 1, half_width)))) {
            if (world.is_solid(cell)) return false;
        }
    }
    return true;
}

}  // namespace cinder
