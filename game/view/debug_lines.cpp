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
    const auto add_walking_box = [&](glm::ivec3 feet_mm) {
        const Box box = player_box_mm(feet_mm);
        lines.add_box_edges(to_blocks(box.min), to_blocks(box.max), 2, green);
    };
    add_walking_box(client.self().body.position_mm);
    for (const auto& [id, pose] : client.others()) {
        add_walking_box(to_mm(pose.feet));
        const Obstacle target = player_target(id, pose.feet);
        lines.add_box_edges(target.min, target.max, 1.5f, red);
    }

    constexpr double one_tick = 1.0 / ticks_per_second;
    for (const FlyingBolt& bolt : client.bolts()) {
        const glm::dvec3 now = bolt.launch.position(bolt.age_seconds);
        const glm::dvec3 last_tick = bolt.launch.position(std::max(0.0, bolt.age_seconds - one_tick));
        lines.add_line(bolt.launch.position(0), last_tick, 1, glm::vec4(0), white * 0.6f);
        lines.add_line(last_tick, now, 3, red, red);
    }
    for (const Spark& spark : sparks.all())
        lines.add_line(spark.position, spark.position + spark.velocity * one_tick, 1.5f, green, green);
}

}  // namespace cinder
