#include "game/view/build_marks.hpp"

#include "game/view/figures.hpp"
#include "game/view/machinery.hpp"

namespace cinder {
namespace {

const glm::vec3 selection_colour(1, 0.7f, 0.25f);
constexpr int grid_reach = 5;

void add_grid(Shapes& lines, const RayHit& aim, int axis) {
    const glm::dvec3 corner = aim.block + glm::max(aim.normal, 0);
    const auto colour_at = [&](glm::dvec3 point) {
        const double nearness = std::max(0.0, 1 - glm::distance(point, aim.point) / grid_reach);
        return glm::vec4(static_cast<float>(0.6 * nearness));
    };
    for (const int turn : {1, 2}) {
        const glm::dvec3 forward = along((axis + turn) % 3);
        const glm::dvec3 sideways = along((axis + 3 - turn) % 3);
        for (int row = 1 - grid_reach; row <= grid_reach; ++row) {
            for (int step = -grid_reach; step <= grid_reach; ++step) {
                const glm::dvec3 from =
                    corner + sideways * static_cast<double>(row) + forward * static_cast<double>(step);
                lines.add_line(from, from + forward, 1.5f, colour_at(from), colour_at(from + forward));
            }
        }
    }
}

void add_cursor(Shapes& lines, const RayHit& aim) {
    for (int axis = 0; axis < 3; ++axis) {
        if (aim.normal[axis] != 0) add_grid(lines, aim, axis);
    }
    lines.add_box_edges(aim.block, aim.block + 1, 2.5f, glm::vec4(1));
}

void add_outline(const BuildMarks& marks, glm::dvec3 low, glm::dvec3 high, glm::vec3 colour) {
    marks.lines.add_box_edges(low, high, 2.5f, {colour, 1});
    marks.through_walls.add_box_edges(low, high, 1.5f, glm::vec4(colour, 1) * 0.35f);
}

void add_arrow(Shapes& lines, glm::dvec3 foot, int yaw_degrees, glm::vec4 colour) {
    const Look look = Look::from_degrees({yaw_degrees, 0});
    const glm::dvec3 tail = foot + glm::dvec3(0, 0.15, 0);
    const glm::dvec3 tip = tail + look.level_forward() * 1.1;
    for (const glm::dvec3 end : {tail, tip + (look.right() - look.level_forward()) * 0.3,
                                 tip - (look.right() + look.level_forward()) * 0.3})
        lines.add_line(end, tip, 3, colour, colour);
}

void add_arc(Shapes& lines, const Entity& pad, const Rules& rules, glm::vec4 colour) {
    constexpr int pieces = 24;
    const double gravity = std::max(rules.gravity, 1.0);
    const glm::dvec3 start = floor_middle(pad.cell);
    const glm::dvec3 velocity = throw_velocity(start, floor_middle(pad.target()), gravity);
    const double seconds =
        (velocity.y + std::sqrt(velocity.y * velocity.y - 2 * gravity * pad.offset.y)) / gravity;
    const auto point = [&](int piece) {
        const double time = seconds * piece / pieces;
        return start + velocity * time - glm::dvec3(0, gravity * time * time / 2, 0);
    };
    for (int piece = 0; piece < pieces; ++piece)
        lines.add_line(point(piece), point(piece + 1), 2.5f, colour, colour);
}

void add_entity_marks(const BuildMarks& marks, const Entity& entity, const Rules& rules, bool stands_out) {
    const glm::vec3 hue = entity.is_item()                        ? item_colour(entity.kind)
                          : entity.is_portal()                    ? portal_colour(entity.kind)
                          : entity.is_mover()                     ? glm::vec3(1, 0.9f, 0.3f)
                          : entity.kind == EntityKind::sky_colour ? glm::vec3(entity.colour) / 255.0f
                                                                  : glm::vec3(0.4f, 0.8f, 1);
    const glm::vec4 colour = glm::vec4(hue, 1) * (stands_out ? 1.0f : 0.6f);
    const auto [low, high, id] = handle_of(entity);
    const glm::dvec3 way = entity.offset;
    if (stands_out) add_outline(marks, low, high, glm::vec3(1));
    if (!stands_out && !entity.is_item() && !entity.is_portal())
        marks.lines.add_box_edges(low, high, 2, colour);
    if (entity.kind == EntityKind::spawn || entity.kind == EntityKind::teleporter)
        add_arrow(marks.lines, floor_middle(entity.target()), entity.yaw_degrees, colour);
    if (entity.kind == EntityKind::sky_colour)
        marks.lines.add_glow((low + high) / 2.0, (low + high) / 2.0, 1, hue * 2.0f);
    if (entity.kind == EntityKind::pad) add_arc(marks.lines, entity, rules, colour);
    if (way == glm::dvec3(0)) return;
    Shapes& lines = stands_out ? marks.through_walls : marks.lines;
    lines.add_box_edges(low + way, high + way, 1.5f, colour * 0.7f);
    if (entity.kind != EntityKind::pad)
        lines.add_line((low + high) / 2.0, (low + high) / 2.0 + way, 2, colour, colour * 0.4f);
}

// A patch of each plane, near the builder.
void add_mirrors(const BuildMarks& marks, const Symmetry& symmetry) {
    constexpr int reach = 24;
    for (const auto& [axis, halves] : {std::pair(0, symmetry.x_halves), std::pair(2, symmetry.z_halves)}) {
        if (!halves) continue;
        glm::dvec3 middle = glm::round(marks.lines.camera().position() / 2.0) * 2.0;
        middle[axis] = *halves / 2.0;
        for (int step = -reach; step <= reach; step += 2) {
            const glm::vec4 colour =
                glm::vec4(1, 0.3f, 0.7f, 0.6f) * (0.6f - 0.55f * static_cast<float>(std::abs(step)) / reach);
            for (const auto& [across, lengthwise] : {std::pair(1, 2 - axis), std::pair(2 - axis, 1)}) {
                const glm::dvec3 centre = middle + glm::dvec3(along(across, step));
                for (const int side : {-reach, reach})
                    marks.lines.add_line(centre, centre + glm::dvec3(along(lengthwise, side)), 1.2f, colour,
                                         glm::vec4(0));
            }
        }
    }
}

void add_ghost(const BuildMarks& marks, const Ghost& ghost, const Rules& rules, bool is_subtle) {
    // Bluish, so that it stands out against blocks of its own kind.
    const auto even_light = [](glm::dvec3, glm::ivec3 normal) {
        return glm::vec3(1.05f, 1.25f, 1.55f) *
               (0.85f + 0.3f * static_cast<float>(normal.y) + 0.15f * static_cast<float>(normal.z));
    };
    const Camera& camera = marks.lines.camera();
    // The blocks of a new door only change hands.
    const bool makes_mover =
        ghost.added.empty() && std::ranges::any_of(ghost.change.entities, [](const auto& entry) {
            return entry.second && entry.second->is_mover();
        });
    if (!makes_mover) marks.ghosts.add(ghost.removed, glm::dvec3(0), camera, 0.35f, even_light);
    marks.ghosts.add(ghost.added, glm::dvec3(0), camera, is_subtle ? 0.45f : 0.72f, even_light);
    if (!ghost.bounds.empty())
        add_outline(marks, ghost.bounds.min, ghost.bounds.max, glm::vec3(is_subtle ? 0.5f : 1));
    for (const auto& [id, entity] : ghost.change.entities) {
        if (entity) add_entity_marks(marks, *entity, rules, true);
    }
}

void add_other_builders(const BuildMarks& marks, const Client& client) {
    const Replica& replica = client.replica();
    for (const auto& [id, pose] : client.others()) {
        const RosterEntry& entry = *replica.entry_of(id);
        if (entry.is_bot || pose.state.is_armed()) continue;
        const glm::vec3 colour = armour_of(entry, Team::none).unit();
        const Aim aim = Aim::from(replica.world, pose.feet + pose.state.body.eye() - pose.state.body.feet(),
                                  pose.look_degrees);
        if (const auto selection = replica.desk_of(id).selection)
            add_outline(marks, selection->min, selection->max, colour);
        if (!aim.hit) continue;
        marks.lines.add_box_edges(aim.hit->block, aim.hit->block + 1, 2.5f, {colour, 1});
        marks.lines.add_line(aim.eye - glm::dvec3(0, 0.3, 0), aim.hit->point, 1.5f, glm::vec4(0),
                             glm::vec4(colour, 1) * 0.5f);
    }
}

}  // namespace

void add_build_marks(const BuildMarks& marks, const Builder& builder, const Client& client) {
    const Replica& replica = client.replica();
    const Ghost* ghost = builder.ghost();
    const Desk desk = ghost ? ghost->desk : replica.desk_of(client.id());
    if (builder.aim().hit && !builder.aimed_entity() && builder.stage() != Stage::depth)
        add_cursor(marks.lines, *builder.aim().hit);
    if (desk.selection) add_outline(marks, desk.selection->min, desk.selection->max, selection_colour);
    if (ghost)
        add_ghost(marks, *ghost, replica.rules,
                  !builder.stage() && !builder.holds(Tool::paste) && !builder.holds(Tool::stack));
    for (const auto& [id, entity] : replica.entities)
        add_entity_marks(
            marks, entity, replica.rules,
            builder.holds(Tool::things) && (id == builder.chosen_entity || id == builder.aimed_entity()));
    add_mirrors(marks, desk.symmetry);
    add_other_builders(marks, client);
}

}  // namespace cinder
