#include "game/sound/footfalls.hpp"

namespace cinder {
namespace {

constexpr double stride_blocks = 2.2;
constexpr double shortest_gap_seconds = 0.25;

double rise_of(const Pose& pose) {
    return pose.state.body.on_ground ? 0 : pose.velocity.y;
}

// Somebody on an edge stands on a block that is not under their middle.
const BlockKind& ground_under(const Pose& pose, const Replica& replica) {
    const glm::ivec3 feet_mm = pose.state.body.position_mm;
    if (const Mover* ride = replica.machines.mover(pose.state.body.ride);
        ride && !ride->entity.blocks.empty())
        return replica.world.kinds()[ride->entity.blocks.front().runs.front().block];
    glm::ivec3 ground = cell_at(to_blocks(feet_mm) - glm::dvec3(0, 0.5, 0));
    for (const glm::ivec3 cell : cells_touched(player_box_mm(feet_mm - along(1, 500), 1))) {
        if (!replica.world.is_solid(ground)) ground = cell;
    }
    return replica.world.kind_at(ground);
}

bool left_a_pad(const Pose& before, const Pose& now, const Replica& replica) {
    return std::ranges::any_of(std::array{before.feet, now.feet}, [&](glm::dvec3 feet) {
        const glm::ivec3 cell = cell_at({feet.x, before.feet.y + 0.01, feet.z});
        return replica.machines.portal_in(cell) || replica.world.kind_at(cell - along(1)).launch_height > 0;
    });
}

// Being carried is not walking.
double blocks_walked(const Body& before, const Body& now, const Machines& machines) {
    glm::ivec3 way_mm = now.position_mm - before.position_mm;
    if (const Mover* ride = machines.mover(now.ride); ride && before.ride == now.ride)
        way_mm -= ride->shift_mm(now.ride_mm) - ride->shift_mm(before.ride_mm);
    return glm::length(to_blocks(way_mm) * glm::dvec3(1, 0, 1));
}

}  // namespace

void Footfalls::advance(CueSheet& sheet, const Client& client, double seconds) {
    std::vector<OtherPlayer> players = client.others();
    if (const PlayerState& self = client.self(); self.is_present())
        players.push_back({client.id(), {self.body.feet(), {}, to_blocks(self.body.velocity_mm_s), self}});
    std::map<PlayerId, Walker> known = std::exchange(walkers_, {});
    for (const auto& [id, pose] : players) {
        if (pose.state.flying) continue;
        if (!known.contains(id) && has_begun_ && client.replica().rules.mode == Mode::play)
            sheet.from(id, pose.feet + glm::dvec3(0, 1, 0), "spawn");
        Walker& walker = walkers_[id] = known.contains(id) ? known[id] : Walker{pose};
        follow(sheet, id, walker, pose, client.replica(), seconds);
    }
    has_begun_ = true;
}

void Footfalls::follow(CueSheet& sheet, PlayerId id, Walker& walker, const Pose& pose, const Replica& replica,
                       double seconds) {
    const Pose before = std::exchange(walker.pose, pose);
    const Body& body = pose.state.body;
    const glm::dvec3 place = pose.feet + glm::dvec3(0, 0.5, 0);
    walker.seconds_since_jump += seconds;
    walker.seconds_since_landing += seconds;
    if (body.weapon != before.state.body.weapon) sheet.from(id, place, "draw_weapon");
    if (pose.state.forced_moves != before.state.forced_moves) {
        if (glm::distance(body.feet(), before.state.body.feet()) < 3) return;
        const bool was_teleporter =
            std::ranges::any_of(replica.machines.portals(), [&](const Entity& portal) {
                return portal.kind == EntityKind::teleporter &&
                       glm::distance(floor_middle(portal.cell), before.feet) < 2;
            });
        if (was_teleporter) sheet.from(id, before.state.body.chest(), "teleport");
        return sheet.from(id, body.chest(), was_teleporter ? "teleport" : "spawn");
    }

    const auto step = [&](float gain) {
        sheet.from(id, place, "step_" + ground_under(pose, replica).sound, gain);
        walker.blocks_since_step = 0;
    };
    const bool lands = rise_of(before) < -4 && rise_of(pose) >= 0;
    if (lands && std::exchange(walker.seconds_since_landing, 0) > shortest_gap_seconds) {
        sheet.from(id, place, "land", static_cast<float>(std::min(-rise_of(before) / 14, 1.0)));
        step(1);
    }
    const bool jumps = rise_of(before) < 1 && rise_of(pose) > 3;
    if (jumps && std::exchange(walker.seconds_since_jump, 0) > shortest_gap_seconds)
        sheet.from(id, place, left_a_pad(before, pose, replica) ? "pad" : "jump");
    if (body.on_ground) walker.blocks_since_step += blocks_walked(before.state.body, body, replica.machines);
    if (walker.blocks_since_step > stride_blocks) step(body.crouched ? 0.2f : 1);
}

}  // namespace cinder
