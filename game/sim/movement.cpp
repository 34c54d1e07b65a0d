#include "game/sim/movement.hpp"

namespace cinder {
namespace {

constexpr double tick_seconds = 1.0 / ticks_per_second;
// Rises 1.3 blocks under the default gravity.
constexpr double take_off_speed = 8.222;
constexpr double fastest_speed = 200;
constexpr int step_height_mm = mm_per_block;
// How soon a player gets from rest to full speed.
constexpr double ground_response_seconds = 0.08;
constexpr double air_response_seconds = 0.35;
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
BoxMove with_step_up(const World& world, const Box& box, glm::ivec3 offset, const BoxMove& plain) {
    const glm::ivec3 up = sweep_box(world, box, along(1, step_height_mm)).moved_mm;
    BoxMove across = sweep_box(world, box.moved(up), {offset.x, 0, offset.z});
    if (level_length_squared(across.moved_mm) <= level_length_squared(plain.moved_mm)) return plain;
    const BoxMove down = sweep_box(world, box.moved(up + across.moved_mm), -up - along(1));
    across.moved_mm += up + down.moved_mm;
    across.blocked.y = down.blocked.y;
    return across;
}

void finish_move(Body& body, glm::dvec3 velocity, const BoxMove& move) {
    body.position_mm = glm::clamp(body.position_mm + move.moved_mm, -farthest_mm, farthest_mm);
    body.velocity_mm_s =
        to_mm(glm::clamp(velocity, -fastest_speed, fastest_speed)) * glm::ivec3(glm::not_(move.blocked));
}

void fly(Body& body, const Input& input, const World& world, const Rules& rules) {
    const glm::dvec3 velocity = steer(to_blocks(body.velocity_mm_s), wished_direction(input, body.look, true),
                                      rules.fly_speed, flight_response_seconds);
    finish_move(body, velocity,
                sweep_box(world, player_box_mm(body.position_mm), to_mm(velocity * tick_seconds)));
    body.on_ground = false;
}

void walk(Body& body, const Input& input, const World& world, const Rules& rules) {
    const glm::dvec3 before = to_blocks(body.velocity_mm_s);
    const glm::dvec3 wish = wished_direction(input, body.look, false);
    glm::dvec3 velocity(before.x, 0, before.z);
    // In the air, letting go of the keys keeps the momentum.
    if (body.on_ground || wish != glm::dvec3(0)) {
        velocity = steer(velocity, wish, rules.run_speed,
                         body.on_ground ? ground_response_seconds : air_response_seconds);
    }
    const double rise =
        body.on_ground && input.holds(Button::jump) ? take_off_speed * rules.jump_power : before.y;
    velocity.y = rise - rules.gravity * tick_seconds;

    // The mean of the speeds before and after makes the arc exact.
    const glm::ivec3 offset =
        to_mm(glm::dvec3(velocity.x, (rise + velocity.y) / 2, velocity.z) * tick_seconds);
    const Box box = player_box_mm(body.position_mm);
    BoxMove move = sweep_box(world, box, offset);
    if (body.on_ground && offset.y <= 0 && (move.blocked.x || move.blocked.z))
        move = with_step_up(world, box, offset, move);
    finish_move(body, velocity, move);
    body.on_ground =
        velocity.y <= 0 && sweep_box(world, player_box_mm(body.position_mm), along(1, -1)).blocked.y;
}

}  // namespace

std::optional<BoltLaunch> step_player(PlayerId id, PlayerState& player, const Input& input,
                                      const World& world, const Rules& rules) {
    if (!player.is_alive()) return std::nullopt;
    Body& body = player.body;
    if (input.forced_turns == player.forced_turns) body.look = Look::from_degrees(input.look.degrees());
    (player.flying ? fly : walk)(body, input.forced_moves == player.forced_moves ? input : Input(), world,
                                 rules);

    if (body.reload_ticks > 0) --body.reload_ticks;
    if (player.flying || body.reload_ticks > 0 || !input.holds(Button::fire)) return std::nullopt;
    body.reload_ticks = static_cast<std::uint8_t>(to_ticks(1 / rules.bolts_per_second));
    return BoltLaunch{id, ++body.shots, body.eye_mm(), to_mm(body.look.direction() * rules.bolt_speed)};
}

}  // namespace cinder
