#include "game/sim/movement.hpp"

#include "game/sim/arms.hpp"
#include "game/sim/riding.hpp"

namespace cinder {
namespace {

constexpr double tick_seconds = 1.0 / ticks_per_second;
// Rises 1.3 blocks under the default gravity.
constexpr double take_off_speed = 8.222;
constexpr double fastest_speed = 200;
constexpr double flight_response_seconds = 0.12;

glm::dvec3 wished_direction(const Input& input, Look look, bool flying) {
    const auto axis = [&](Button more, Button less) {
        return (input.holds(more) ? 1.0 : 0.0) - (input.holds(less) ? 1.0 : 0.0);
    };
    glm::dvec3 wish = look.level_forward() * axis(Button::forward, Button::back) +
                      look.right() * axis(Button::right, Button::left);
    if (flying) wish.y = axis(Button::jump, Button::descend);
    return wish == glm::dvec3(0) ? wish : glm::normalize(wish);
}

glm::dvec3 steer(glm::dvec3 velocity, glm::dvec3 direction, double speed, double response_seconds) {
    const glm::dvec3 change = direction * speed - velocity;
    const double most = std::max(speed, glm::length(velocity)) * tick_seconds / response_seconds;
    const double wanted = glm::length(change);
    return velocity + (wanted <= most ? change : change * (most / wanted));
}

std::int64_t level_length_squared(glm::ivec3 offset) {
    return std::int64_t{offset.x} * offset.x + std::int64_t{offset.z} * offset.z;
}

// Up, across and down again, if that gets farther than `plain` did.
BoxMove with_step_up(const Solids& solids, const Box& box, glm::ivec3 offset, const BoxMove& plain,
                     int step_height_mm) {
    const glm::ivec3 up = sweep_box(solids, box, along(1, step_height_mm)).moved_mm;
    BoxMove across = sweep_box(solids, box.moved(up), {offset.x, 0, offset.z});
    if (level_length_squared(across.moved_mm) <= level_length_squared(plain.moved_mm)) return plain;
    const BoxMove down = sweep_box(solids, box.moved(up + across.moved_mm), -up - along(1));
    across.moved_mm += up + down.moved_mm;
    across.blocked.y = down.blocked.y;
    return across;
}

void finish_move(Body& body, glm::dvec3 velocity, const BoxMove& move) {
    body.position_mm = glm::clamp(body.position_mm + move.moved_mm, -farthest_mm, farthest_mm);
    body.velocity_mm_s =
        to_mm(glm::clamp(velocity, -fastest_speed, fastest_speed)) * glm::ivec3(glm::not_(move.blocked));
}

void fly(Body& body, const Input& input, const World& world, const Rules& rules, bool through_blocks) {
    const glm::dvec3 velocity = steer(to_blocks(body.velocity_mm_s), wished_direction(input, body.look, true),
                                      rules.fly_speed * flight_paces[input.flight_pace % flight_paces.size()],
                                      flight_response_seconds);
    const glm::ivec3 offset = to_mm(velocity * tick_seconds);
    finish_move(body, velocity, through_blocks ? BoxMove{offset} : sweep_box(world, box_of(body), offset));
    body.on_ground = false;
}

bool pushes_into_ladder(const Body& body, glm::dvec3 wish, const World& world) {
    Box reach = box_of(body).moved(to_mm(wish * 0.1));
    reach.max.y = reach.min.y + mm_per_block / 2;
    for (const glm::ivec3 cell : cells_touched(reach)) {
        if (world.kind_at(cell).climbable) return true;
    }
    return false;
}

void breathe(Body& body, bool moves, bool sprints, const Rules& rules) {
    const int recovery = !body.on_ground ? rules.stamina.back_in_air
                         : body.crouched ? rules.stamina.back_crouched
                         : moves         ? rules.stamina.back_running
                                         : rules.stamina.back_standing;
    const double drain = sprints         ? rules.stamina.sprint
                         : body.guarding ? rules.stamina.guard
                                         : -recovery * rules.stamina_factor;
    spend_stamina(body, static_cast<int>(drain * full_stamina / 100 * tick_seconds));
}

// How fast the player rises at the start of this tick.
double lift(Body& body, const Input& input, glm::dvec3 wish, const World& world, const Rules& rules) {
    const double rise = to_blocks(body.velocity_mm_s).y;
    const auto grace_ticks =
        static_cast<std::uint8_t>(std::max<Tick>(to_ticks(rules.ledge_grace_seconds), 1));
    body.ledge_ticks = body.on_ground                      ? grace_ticks
                       : body.ledge_ticks > 0 && rise <= 0 ? body.ledge_ticks - 1
                                                           : 0;
    if (const int height = body.on_ground ? world.kind_at(cell_at(body.feet()) - along(1)).launch_height : 0;
        height > 0)
        return std::sqrt(2 * rules.gravity * (height + 0.3));
    // Crouching holds on.
    if (pushes_into_ladder(body, wish, world))
        return input.holds(Button::crouch) ? rules.gravity * tick_seconds / 2
                                           : std::max(rise, rules.climb_speed);
    if (body.ledge_ticks == 0 || !input.holds(Button::jump)) return rise;
    body.ledge_ticks = 0;
    return std::max(rise, 0.0) + take_off_speed * rules.jump_power;
}

void walk(Body& body, const Input& input, const Solids& solids, const Rules& rules, const Entity* portal) {
    body.crouched = input.holds(Button::crouch) ||
                    (body.crouched && overlaps_blocks(solids, player_box_mm(body.position_mm)));
    const glm::dvec3 wish = wished_direction(input, body.look, false);
    const bool moves = wish != glm::dvec3(0);
    const bool creeps = body.crouched || body.guarding;
    const bool sprints = moves && input.holds(Button::sprint) && !creeps && !body.winded;
    const double speed = rules.run_speed * (creeps ? rules.creep_factor : sprints ? rules.sprint_factor : 1);
    breathe(body, moves, sprints, rules);

    glm::dvec3 velocity = to_blocks(body.velocity_mm_s) * glm::dvec3(1, 0, 1);
    // In the air, the keys steer the momentum of a blast or a sprint without braking it.
    if (body.on_ground) {
        velocity = steer(velocity, wish, speed, rules.ground_response_seconds);
    } else if (moves) {
        velocity =
            steer(velocity, wish, std::max(speed, glm::dot(velocity, wish)), rules.air_response_seconds);
    }
    velocity.y = lift(body, input, wish, solids.world, rules);
    if (portal && portal->kind == EntityKind::pad && body.on_ground)
        velocity = throw_velocity(body.feet(), floor_middle(portal->target()), rules.gravity);
    const double rise = velocity.y;
    velocity.y = rise - rules.gravity * tick_seconds;

    // The mean of the speeds before and after makes the arc exact.
    const glm::ivec3 offset =
        to_mm(glm::dvec3(velocity.x, (rise + velocity.y) / 2, velocity.z) * tick_seconds);
    BoxMove move = sweep_box(solids, box_of(body), offset);
    // Not while crouched, or nobody could stay behind cover.
    if (body.on_ground && !body.crouched && offset.y <= 0 && (move.blocked.x || move.blocked.z))
        move = with_step_up(solids, box_of(body), offset, move, rules.step_height * mm_per_block);
    finish_move(body, velocity, move);
    body.on_ground = velocity.y <= 0 && sweep_box(solids, box_of(body), along(1, -1)).blocked.y;
}

}  // namespace

std::optional<Launch> step_player(PlayerId id, PlayerState& player, const Input& input, const World& world,
                                  const Rules& rules, const Machines& machines) {
    if (!player.is_alive()) return std::nullopt;
    Body& body = player.body;
    if (input.forced_turns == player.forced_turns) body.look = Look::from_degrees(input.look.degrees());
    const Input steering = input.forced_moves == player.forced_moves ? input : Input();
    if (player.flying || (player.noclip && !player.frozen)) {
        fly(body, steering, world, rules, player.noclip);
        return player.is_armed() ? use_arms(id, body, input, rules) : std::nullopt;
    }
    // Farther than the longest carry and step together.
    constexpr int mover_reach_mm = 16 * mm_per_block;
    const std::vector<Box> movers_mm =
        machines.boxes_mm(input.seen_tick(), box_of(body).grown(mover_reach_mm));
    const Solids solids(world, movers_mm);
    follow_movers(body, solids, machines, input.seen_tick());
    if (player.frozen) return std::nullopt;
    walk(body, steering, solids, rules, machines.portal_under(body));
    find_ride(body, machines, input.seen_tick());
    return player.unarmed ? std::nullopt : use_arms(id, body, input, rules);
}

}  // namespace cinder
