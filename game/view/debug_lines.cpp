#include "game/view/debug_lines.hpp"

namespace cinder {

void add_chunk_borders(Shapes& lines) {
    const glm::ivec3 own = chunk_of(cell_at(lines.camera().position()));
    for (const glm::ivec3 chunk : Box::around(own, 1))
        lines.add_box_edges(cells_of(chunk).min, cells_of(chunk).max, 1.5f, {0.2f, 0.5f, 1, 1});

    // Edges alone lie mostly inside the ground, so the camera's own chunk has its sides ruled.
    constexpr int spacing = 4;
    for (int axis = 0; axis < 3; ++axis) {
        for (int at = 0; at <= chunk_side; at += spacing) {
            Box slice = cells_of(own);
            slice.max[axis] = slice.min[axis] += at;
            lines.add_box_edges(slice.min, slice.max, 1.5f, {1, 0.85f, 0.1f, 1});
        }
    }
}

void add_colliders(Shapes& lines, const Client& client, const Sparks& sparks) {
    const glm::vec4 green(0.2f, 1, 0.3f, 1);
    const glm::vec4 red(1, 0.2f, 0.6f, 1);
    const glm::vec4 white(1);
    const auto add_walking_box = [&](glm::ivec3 feet_mm, const Body& body) {
        const Box box = player_box_mm(feet_mm, body.height_mm());
        lines.add_box_edges(to_blocks(box.min), to_blocks(box.max), 2, green);
    };
    add_walking_box(client.self().body.position_mm, client.self().body);
    for (const auto& [id, pose] : client.others()) {
        add_walking_box(to_mm(pose.feet), pose.state.body);
        const Obstacle target = player_target(id, pose.feet, pose.state.body.crouched);
        lines.add_box_edges(target.min, target.max, 1.5f, red);
    }

    constexpr double one_tick = 1.0 / ticks_per_second;
    for (const FlyingShot& shot : client.shots().all()) {
        lines.add_line(to_blocks(shot.projectile.launch.origin_mm), shot.last_tick_position, 1, glm::vec4(0),
                       white * 0.6f);
        lines.add_line(shot.last_tick_position, shot.projectile.position, 3, red, red);
    }
    for (const Spark& spark : sparks.all())
        lines.add_line(spark.position, spark.position + spark.velocity * one_tick, 1.5f, green, green);
}

// The path is blue and the spots yellow, the chosen one larger. The line to the target is red with a token.
void add_bot_views(Shapes& lines, const Client& client) {
    const Replica& replica = client.replica();
    const auto body_of = [&](PlayerId id) {
        return replica.entry_of(id) && !replica.histories[id].empty() ? &replica.histories[id].newest().body
                                                                      : nullptr;
    };
    const glm::dvec3 lift(0, 0.15, 0);
    const glm::vec4 blue(0.2f, 0.8f, 1, 1);
    for (const BotView& view : replica.bot_views) {
        const Body* bot = body_of(view.bot);
        if (!bot) continue;
        for (glm::dvec3 from = bot->feet(); const glm::dvec3 cell : view.path) {
            const glm::dvec3 to = cell + glm::dvec3(0.5, 0, 0.5);
            lines.add_line(std::exchange(from, to) + lift, to + lift, 2.5f, blue, blue);
        }
        for (double size = 0.25; const glm::ivec3 spot_mm : view.candidates_mm) {
            const double half = std::exchange(size, 0.08);
            lines.add_box_edges(to_blocks(spot_mm) + lift - half, to_blocks(spot_mm) + lift + half, 1.5f,
                                {1, 0.9f, 0.2f, 1});
        }
        const glm::vec4 colour = view.token.empty() ? glm::vec4(0.6f) : glm::vec4(1, 0.1f, 0.1f, 1);
        if (const Body* target = body_of(view.target))
            lines.add_line(bot->eye(), target->chest(), 2, colour, colour);
    }
}

}  // namespace cinder
