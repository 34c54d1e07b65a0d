#include "game/bots/walker.hpp"

#include "game/level/spawns.hpp"

namespace cinder {
namespace {

constexpr std::size_t farthest_shortcut = 8;
constexpr int most_ticks_without_gain = 50;

glm::dvec3 level_part(glm::dvec3 offset) {
    return {offset.x, 0, offset.z};
}

}  // namespace

glm::ivec3 standing_cell(const Body& body, const World& world) {
    constexpr int longest_fall_mm = 16 * mm_per_block;
    const glm::ivec3 feet_mm =
        body.position_mm + sweep_box(world, box_of(body), along(1, -longest_fall_mm)).moved_mm;
    const glm::ivec3 middle = cell_at(to_blocks(feet_mm));
    if (world.is_solid(middle - along(1))) return middle;
    for (const glm::ivec3 cell : cells_touched(player_box_mm(feet_mm, 1))) {
        if (world.is_solid(cell - along(1))) return cell;
    }
    return middle;
}

// The bot has gone on while the route was being found, so it joins at the nearest of the first few moves.
void Walker::follow(std::vector<Move> moves, const Body& body) {
    moves_ = std::move(moves);
    const auto first_few = std::span(moves_).first(std::min(moves_.size(), farthest_shortcut));
    next_ = std::ranges::min_element(
                first_few, {},
                [&](const Move& move) { return glm::distance(floor_middle(move.cell), body.feet()); }) -
            first_few.begin();
    if (body.ride != 0 && moves_.size() > 1 && moves_[1].platform == body.ride) next_ = 1;
    nearest_so_far_ = 2 * world_reach;
    ticks_without_gain_ = 0;
    has_boarded_ = false;
}

void Walker::pass_reached_moves(const Body& body, const Fight& fight) {
    const glm::dvec3 offset = floor_middle(moves_[next_].cell) - body.feet();
    const bool takes_off =
        next_ + 1 < moves_.size() &&
        (moves_[next_ + 1].gait == Gait::launch || moves_[next_ + 1].gait == Gait::portal) && offset.y < -0.5;
    if (!takes_off && (glm::length(level_part(offset)) > 0.45 || offset.y > 0.3 ||
                       offset.y < (body.on_ground ? -0.3 : -1.1)))
        return;
    ++next_;
    has_boarded_ = false;
    nearest_so_far_ = 2 * world_reach;
    // Routes go cell by cell, and would zigzag over open floor.
    std::size_t level_until = next_;
    while (level_until < moves_.size() && level_until < next_ + farthest_shortcut &&
           moves_[level_until].gait == Gait::walk && moves_[level_until].cell.y == cell_at(body.feet()).y)
        ++level_until;
    for (std::size_t skip = level_until - next_; skip > 1; skip /= 2) {
        if (is_clear_run(fight.world(), fight.machines, body.feet(),
                         floor_middle(moves_[next_ + skip - 1].cell)))
            return void(next_ += skip - 1);
    }
}

std::optional<Stride> Walker::ride(const Body& body, const Fight& fight) {
    const Move& move = moves_[next_];
    const Mover* platform = fight.machines.mover(move.platform);
    if (!platform || next_ == 0) return std::nullopt;
    const int last_stop_mm = move.gait == Gait::ride_out ? platform->length_mm : 0;
    const int travel = platform->travel_mm(fight.tick);
    has_boarded_ |= body.ride == platform->id;
    if (has_boarded_ && (travel == last_stop_mm || body.ride != platform->id)) return std::nullopt;

    const Box bounds = platform->bounds_mm(travel);
    const bool may_board =
        travel == platform->length_mm - last_stop_mm && travel == platform->travel_mm(fight.tick + 15);
    const glm::dvec3 way = (has_boarded_ || may_board ? to_blocks(bounds.min + bounds.max) / 2.0
                                                      : floor_middle(moves_[next_ - 1].cell)) -
                           body.feet();
    if (!has_boarded_ && std::abs(floor_middle(moves_[next_ - 1].cell).y - body.feet().y) > 2)
        return std::nullopt;
    nearest_so_far_ = 2 * world_reach;
    return Stride{
        .heading = glm::length(level_part(way)) < 0.25 ? glm::dvec3(0) : glm::normalize(level_part(way)),
        .waits = true};
}

Stride Walker::step(const Body& body, const Fight& fight) {
    const World& world = fight.world();
    if (!ahead().empty()) pass_reached_moves(body, fight);
    if (ahead().empty()) return {};
    if (const auto riding = ride(body, fight)) return *riding;
    const Move& move = moves_[next_];
    if (move.gait == Gait::portal && !body.on_ground) return {};
    const glm::dvec3 offset = floor_middle(move.cell) - body.feet();
    ticks_without_gain_ =
        glm::length(offset) < nearest_so_far_ - 0.1 ? 0 : ticks_without_gain_ + (body.on_ground ? 2 : 1);
    if (ticks_without_gain_ == 0) nearest_so_far_ = glm::length(offset);
    if (ticks_without_gain_ > 2 * most_ticks_without_gain || !can_stand_in(world, move.cell)) {
        stop();
        return {};
    }

    // In the air it aims to land on the spot, and so brakes as it nears it.
    const glm::dvec3 drift =
        body.on_ground ? glm::dvec3(0) : level_part(to_blocks(body.velocity_mm_s)) * 0.12;
    const glm::dvec3 way = level_part(offset) - drift;
    const bool waits_to_rise = move.gait == Gait::launch && offset.y > 0.5 && !body.on_ground;
    Stride stride{.heading = glm::length(way) < 0.05 || waits_to_rise ? glm::dvec3(0) : glm::normalize(way)};
    if (waits_to_rise && next_ > 0) {
        const glm::dvec3 back_over_pad =
            level_part(floor_middle(moves_[next_ - 1].cell) - body.feet()) - drift;
        if (glm::length(back_over_pad) > 0.1) stride.heading = glm::normalize(back_over_pad);
    }
    const bool at_the_edge = !world.is_solid(cell_at(body.feet() + stride.heading * 0.2) - along(1));
    stride.jumps = move.gait == Gait::leap && at_the_edge && glm::length(level_part(offset)) > 1;
    stride.may_sprint = move.gait == Gait::walk && offset.y == 0 && glm::length(offset) > 1.5;
    return stride;
}

}  // namespace cinder
