#include "game/builder/builder.hpp"

#include <fmt/format.h>

#include "engine/voxel/diff_builder.hpp"
#include "game/editor/shapes.hpp"
#include "game/level/spawns.hpp"

namespace cinder {
namespace {

// A click is shorter than this, however the mouse moves.
constexpr Duration shortest_drag = 220ms;
constexpr Duration dab_interval = 120ms;
constexpr std::int64_t most_laid_at_once = 48;

// The cell at this point, but in the same layer as `like`.
glm::ivec3 block_behind(glm::dvec3 point, glm::ivec3 like, int axis) {
    glm::ivec3 cell = cell_at(point);
    cell[axis] = like[axis];
    return cell;
}

}  // namespace

Kit Builder::kit(const Client& client) const {
    const int eighths = static_cast<int>(std::lround(client.controls().look_degrees().x / 45));
    return {client.shown_world(),
            client.replica().desk_of(client.id()),
            hotbar_.held(),
            brush_radius,
            entity_kind,
            (eighths & 7) * 45,
            nudge_};
}

void Builder::look(const Client& client) {
    const Entities& entities = client.replica().entities;
    aim_ = Aim::from(client.shown_world(), client.eye(), client.controls().look_degrees());
    aimed_entity_ = holds(Tool::things) ? aim_.entity_among(client.shown_world(), entities) : std::nullopt;
    if (aim_.meets_mover(client.shown_world(), client.replica().machines.boxes_mm(client.shown_tick())))
        aim_.hit.reset();
    if (chosen_entity && !entities.contains(*chosen_entity)) chosen_entity.reset();
    if (!stages_left_.empty()) return follow_gesture();
    if (hold_ || !aim_.hit) return;
    const RayHit& hit = *aim_.hit;
    const glm::ivec3 normal = hit.normal == glm::ivec3(0) ? along(1) : hit.normal;
    gesture_ = {false, hit.block, normal, hit.block, normal, normal};
    anchor_ = hit.point;
}

void Builder::follow_gesture() {
    const Stage now = stages_left_.front();
    const int axis = main_axis(gesture_.rise);
    if (now == Stage::depth) {
        // From wherever the aim was, so that the shape does not leap.
        const auto height = aim_.along_line(glm::dvec3(gesture_.second()) + 0.5, axis);
        if (!depth_at_start_) depth_at_start_ = height;
        if (height)
            gesture_.depth = static_cast<int>(std::lround(*height - *depth_at_start_)) * gesture_.rise[axis];
    } else if (now == Stage::point && aim_.hit) {
        gesture_.second_block = aim_.hit->block;
        gesture_.second_normal = aim_.hit->normal;
    } else if (const auto point = aim_.on_plane(anchor_, axis)) {
        gesture_.second_block = block_behind(*point, gesture_.block, axis);
        gesture_.second_normal = axis == main_axis(gesture_.normal) ? gesture_.normal : glm::ivec3(0);
    }
}

void Builder::update(Client& client, Time now) {
    look(client);
    if (hold_ && now - hold_->since > shortest_drag) {
        if (tool().manner == HandTool::Manner::lays) go_on_laying(client);
        if (tool().manner == HandTool::Manner::brushes) go_on_brushing(client, now);
        if (holds(Tool::things)) go_on_dragging(client);
    }
    const bool shows = !stages_left_.empty() ||
                       (aim_.hit && !hold_ && !aimed_entity_ && !holds(Tool::block) && tool().stages.empty());
    const Kit own = kit(client);
    rehearsal_.follow(shows ? tool().statement(gesture_, own) : std::nullopt, own.world,
                      client.replica().entities, own.desk,
                      client.shown_version() + client.replica().level_version);
}

void Builder::press(Client& client, bool removes, Time now) {
    if (hold_) return;
    look(client);
    if (!stages_left_.empty()) return removes == gesture_.removes ? advance(client) : void(cancel());
    const bool grabs = removes && holds(Tool::things);
    if (grabs) chosen_entity = aimed_entity_;
    if (grabs ? !chosen_entity : !aim_.hit || (removes && tool().left_button.empty())) return;

    gesture_.removes = removes;
    if (grabs || tool().manner != HandTool::Manner::clicks) {
        hold_ = {client.shown_world(), now, gesture_.block, now};
        run_({"edit.stroke", {"begin"}});
    }
    if (grabs) {
        const Entity& entity = client.replica().entities.at(*chosen_entity);
        anchor_ = glm::dvec3(entity.cell);
        hold_->grip = entity.cell - cell_at(aim_.on_plane(anchor_, 1).value_or(anchor_));
        return;
    }
    if (!removes || !holds(Tool::select)) stages_left_ = stages_of(tool_, kit(client));
    if (stages_left_.empty()) return send(client, gesture_);
    if (stages_left_.front() == Stage::level) gesture_.rise = along(1);
    depth_at_start_.reset();
    pressed_at_ = now;
}

// Dragging to the second corner is as good as clicking it.
void Builder::release(Client& client, Time now) {
    if (std::exchange(hold_, std::nullopt)) run_({"edit.stroke", {"end"}});
    const auto pressed_at = std::exchange(pressed_at_, std::nullopt);
    if (pressed_at && !stages_left_.empty() && now - *pressed_at > shortest_drag &&
        gesture_.last() != gesture_.first())
        advance(client);
}

void Builder::advance(Client& client) {
    stages_left_.erase(stages_left_.begin());
    depth_at_start_.reset();
    pressed_at_.reset();
    if (!stages_left_.empty()) return follow_gesture();
    send(client, gesture_);
    if (holds(Tool::move)) nudge_ = glm::ivec3(0);
}

bool Builder::cancel() {
    if (std::exchange(hold_, std::nullopt)) run_({"edit.stroke", {"end"}});
    return !std::exchange(stages_left_, {}).empty();
}

void Builder::send(Client& client, const Gesture& gesture) {
    const Kit own = kit(client);
    const bool is_by_hand = holds(Tool::block);
    if (is_by_hand && !gesture.removes && cells_touched(box_of(client.self().body)).contains(gesture.first()))
        return;
    const std::optional<Statement> statement = tool().statement(gesture, own);
    if (statement) run_(*statement);
    if (is_by_hand && statement) client.expect(rehearse(*statement, own.world, {}, own.desk).change.blocks);
}

// Only on what was there before the button went down, so that it neither builds toward the eye nor drills.
void Builder::go_on_laying(Client& client) {
    const int axis = main_axis(gesture_.normal);
    const auto point = aim_.on_plane(anchor_, axis);
    if (!point || glm::distance(*point, aim_.eye) > building_reach ||
        !in_sight(hold_->world_before, aim_.eye, *point - aim_.direction * 0.01))
        return;
    const glm::ivec3 block = block_behind(*point, gesture_.block, axis);
    const BlockDiff way =
        line_shape(std::exchange(hold_->last_block, block), block, Block()).value_or(BlockDiff());
    if (cell_count(way) == 1 || cell_count(way) > most_laid_at_once) return;
    for_each_row(way, [&](const Row& row) {
        for (Gesture step = gesture_;
             const glm::ivec3 cell : Box{row.start, row.start + glm::ivec3(row.length, 1, 1)}) {
            step.block = cell;
            if (client.shown_world().is_solid(step.first()) == step.removes) send(client, step);
        }
    });
}

void Builder::go_on_brushing(Client& client, Time now) {
    if (!aim_.hit || (aim_.hit->block == hold_->last_block && now - hold_->last_dab < dab_interval)) return;
    gesture_.block = hold_->last_block = aim_.hit->block;
    hold_->last_dab = now;
    send(client, gesture_);
}

// What stands on the ground follows the ground, and a mover stays at its height.
void Builder::go_on_dragging(const Client& client) {
    if (!chosen_entity) return;
    const Entity& entity = client.replica().entities.at(*chosen_entity);
    const auto point = aim_.on_plane(anchor_, 1);
    glm::ivec3 cell = entity.cell;
    if (point) cell = block_behind(*point + glm::dvec3(hold_->grip), cell_at(anchor_), 1);
    if (entity.needs_ground() && !can_stand_in(client.shown_world(), cell)) {
        if (!aim_.hit || !can_stand_in(client.shown_world(), aim_.hit->block + along(1))) return;
        cell = aim_.hit->block + along(1);
    }
    if (std::exchange(hold_->last_block, cell) != cell && cell != entity.cell)
        shift(client, cell - entity.cell);
}

void Builder::pick(const Client& client, bool colour_only) {
    if (aimed_entity_) return void(entity_kind = client.replica().entities.at(*aimed_entity_).kind);
    const Block block = aim_.hit ? client.shown_world().at(aim_.hit->block) : Block();
    if (block.is_air()) return;
    colour_only ? hotbar_.hold(Block(hotbar_.held().kind(), block.tint())) : hotbar_.pick(block);
}

void Builder::turn(const Client& client) {
    if (holds(Tool::paste)) run_({"edit.rotate"});
    if (holds(Tool::select) || holds(Tool::move)) run_({"edit.spin"});
    if (!holds(Tool::things) || !chosen_entity) return;
    const Entity& entity = client.replica().entities.at(*chosen_entity);
    Phrase phrase("edit.entity");
    phrase << static_cast<int>(*chosen_entity);
    const glm::ivec3 way = Turn::quarters(1).of_offset(entity.offset);
    const bool faces = entity.kind == EntityKind::spawn || entity.kind == EntityKind::teleporter;
    if (!entity.is_item())
        run_(faces ? phrase << "yaw" << entity.yaw_degrees + 45 : phrase << "dx" << way.x << "dz" << way.z);
}

void Builder::flip() {
    const std::string axis = heading(1).x != 0 ? "x" : "z";
    if (holds(Tool::paste)) run_({"edit.flip", {axis}});
    if (holds(Tool::select) || holds(Tool::move)) run_({"edit.reflect", {axis}});
}

// A pad or a teleporter still leads to the same place.
void Builder::shift(const Client& client, glm::ivec3 by) {
    if (holds(Tool::paste) || (holds(Tool::move) && stage())) return void(nudge_ += by);
    if (holds(Tool::select) || holds(Tool::move)) run_(Phrase("edit.move") << by);
    if (!holds(Tool::things) || !chosen_entity) return;
    const Entity& entity = client.replica().entities.at(*chosen_entity);
    const glm::ivec3 cell = entity.cell + by;
    const glm::ivec3 way = entity.offset - by;
    Phrase phrase("edit.entity");
    phrase << static_cast<int>(*chosen_entity) << "x" << cell.x << "y" << cell.y << "z" << cell.z;
    run_(entity.is_portal() ? phrase << "dx" << way.x << "dy" << way.y << "dz" << way.z : phrase);
}

void Builder::remove_chosen() {
    const std::optional<EntityId> id = aimed_entity_ ? aimed_entity_ : chosen_entity;
    if (holds(Tool::select) || holds(Tool::move)) run_({"edit.delete"});
    if (holds(Tool::things) && id) run_(Phrase("edit.remove") << static_cast<int>(*id));
}

void Builder::cycle_mirror(const Client& client) {
    const Symmetry symmetry = client.replica().desk_of(client.id()).symmetry;

    const char* next =
        symmetry.x_halves ? (symmetry.z_halves ? "off" : "z") : (symmetry.z_halves ? "xz" : "x");
    run_({"edit.mirror", {next, fmt::to_string(mirror_point().x), fmt::to_string(mirror_point().z)}});
}

void Builder::scroll(int steps) {
    const auto kinds = static_cast<int>(entity_names.size());
    if (!holds(Tool::things)) return hotbar_.select_slot(hotbar_.slot() + steps);
    cancel();
    entity_kind = static_cast<EntityKind>((static_cast<int>(entity_kind) + kinds + steps % kinds) % kinds);
}

void Builder::choose_tool(Tool tool) {
    cancel();
    tool_ = tool;
    nudge_ = glm::ivec3(0);
    aimed_entity_.reset();
}

std::string_view Builder::missing(const Client& client) const {
    if (tool().statement(gesture_, kit(client))) return "";
    return holds(Tool::paste) ? "Copy something first, or take a prefab from the panel"
                              : "Select its blocks first, with the Select tool";
}

glm::ivec3 Builder::heading(int quarters) const {
    const int axis = main_axis(aim_.direction * glm::dvec3(1, 0, 1));
    return Turn::quarters(quarters).of_offset(along(axis, aim_.direction[axis] < 0 ? -1 : 1));
}

}  // namespace cinder
