#include "game/sim/mover_drive.hpp"

namespace cinder {
namespace {

constexpr int door_reach_mm = 2500;

void set_off(Fight& fight, const MoverNews& news) {
    fight.machines.apply(news);
    fight.events.emplace_back(news);
}

bool anyone_walks(const Fight& fight, const std::optional<Box>& within_mm = {}) {
    return std::ranges::any_of(fight.fighters, [&](const auto& entry) {
        const PlayerState& state = entry.second.state;
        return state.is_present() && !state.flying && (!within_mm || within_mm->overlaps(box_of(state.body)));
    });
}

void drive_door(Fight& fight, const Mover& door) {
    const int travel = door.travel_mm(fight.tick);
    const bool is_wanted = anyone_walks(fight, door.bounds_mm(0).grown(door_reach_mm));
    if (is_wanted || (door.latest.outward && travel < door.length_mm))
        fight.doors_held_at[door.id] = fight.tick;
    const bool opens = is_wanted || (door.latest.outward && fight.tick - fight.doors_held_at[door.id] <
                                                                to_ticks(door.entity.wait_seconds));
    if (opens != door.latest.outward) set_off(fight, {door.id, door.latest, {fight.tick, travel, opens}});
}

// Each trip is announced a whole wait ahead, so that the news is never late.
void drive_platform(Fight& fight, const Mover& platform) {
    const int travel = platform.travel_mm(fight.tick);
    const bool has_arrived =
        fight.tick >= platform.latest.since && travel == (platform.latest.outward ? platform.length_mm : 0);
    if (has_arrived && (platform.latest.outward || fight.rules.mode == Mode::play || anyone_walks(fight)))
        set_off(fight,
                {platform.id,
                 platform.latest,
                 {fight.tick + to_ticks(platform.entity.wait_seconds), travel, !platform.latest.outward}});
}

// A swing that never starts keeps a mover where it is.
constexpr Tick parked = std::numeric_limits<Tick>::max();

void follow_pause(Fight& fight, const Mover& mover) {
    const Swing here{parked, mover.travel_mm(fight.tick), mover.latest.outward};
    if ((mover.latest.since == parked) != fight.is_frozen())
        set_off(fight,
                {mover.id, here, {fight.is_frozen() ? parked : fight.tick, here.from_mm, here.outward}});
}

}  // namespace

void drive_movers(Fight& fight) {
    for (const Mover& mover : fight.machines.movers()) {
        follow_pause(fight, mover);
        if (!fight.is_frozen())
            (mover.entity.kind == EntityKind::door ? drive_door : drive_platform)(fight, mover);
    }
    fight.mover_boxes_mm = fight.machines.boxes_mm(fight.tick);
}

void bring_movers_home(Fight& fight) {
    fight.doors_held_at.clear();
    for (const Mover& mover : fight.machines.movers()) set_off(fight, {mover.id});
    fight.mover_boxes_mm = fight.machines.boxes_mm(fight.tick);
}

}  // namespace cinder
