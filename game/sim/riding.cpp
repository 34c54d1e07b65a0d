#include "game/sim/riding.hpp"

#include "game/sim/placement.hpp"

namespace cinder {
namespace {

// A jump on a platform comes down on the same spot of it.
constexpr int jumping_room_mm = 2 * mm_per_block;

// The shortest push that gets clear and passes through no wall.
glm::ivec3 way_out(const Body& body, const Solids& solids) {
    const Box own = box_of(body);
    std::vector<glm::ivec3> pushes;
    for (const Box& box : solids.boxes_mm) {
        for (int axis = 0; axis < 3 && box.overlaps(own); ++axis)
            pushes.insert(pushes.end(), {along(axis, box.max[axis] - own.min[axis]),
                                         along(axis, box.min[axis] - own.max[axis])});
    }
    if (pushes.empty()) return glm::ivec3(0);
    std::ranges::stable_sort(pushes, {}, [](glm::ivec3 push) { return std::abs(push.x + push.y + push.z); });
    for (const glm::ivec3 push : pushes) {
        if (sweep_box(solids.world, own, push).moved_mm == push && !overlaps_blocks(solids, own.moved(push)))
            return push;
    }
    return nearest_room(solids, body.position_mm) - body.position_mm;
}

}  // namespace

void follow_movers(Body& body, const Solids& solids, const Machines& machines, double tick) {
    if (const Mover* ridden = machines.mover(body.ride)) {
        const int travel = ridden->travel_mm(tick);
        const glm::ivec3 carry =
            ridden->shift_mm(travel) - ridden->shift_mm(std::exchange(body.ride_mm, travel));
        body.position_mm += sweep_box(solids.world, box_of(body), carry).moved_mm;
    }
    body.position_mm += way_out(body, solids);
}

void find_ride(Body& body, const Machines& machines, double tick) {
    const EntityId last_ride = std::exchange(body.ride, 0);
    body.ride_mm = 0;
    for (const Mover& mover : machines.movers()) {
        const int travel = mover.travel_mm(tick);
        Box soles = box_of(body).moved(-mover.shift_mm(travel));
        soles.max.y = soles.min.y;
        soles.min.y -= !body.on_ground && mover.id == last_ride ? jumping_room_mm : 1;
        if (std::ranges::none_of(mover.boxes_mm, [&](const Box& box) { return box.overlaps(soles); }))
            continue;
        body.ride = mover.id;
        body.ride_mm = travel;
    }
}

}  // namespace cinder
