#include "game/sim/machines.hpp"

namespace cinder {

Mover::Mover(EntityId number, const Entity& source)
    : id(number),
      entity(source),
      cells(source.cells()),
      length_mm(static_cast<int>(glm::length(glm::dvec3(source.offset)) * mm_per_block)) {
    for (const Box& box : boxes_of(entity.blocks))
        boxes_mm.push_back({(box.min + entity.cell) * mm_per_block, (box.max + entity.cell) * mm_per_block});
}

int Mover::travel_mm(double tick) const {
    const Swing& swing = tick >= latest.since ? latest : earlier;
    const double covered = std::max(tick - swing.since, 0.0) * entity.speed * mm_per_block / ticks_per_second;
    return static_cast<int>(
        std::clamp<double>(swing.from_mm + (swing.outward ? covered : -covered), 0, length_mm));
}

glm::ivec3 Mover::shift_mm(double travel_mm) const {
    return length_mm == 0 ? glm::ivec3(0)
                          : to_mm(glm::dvec3(entity.offset) * std::clamp(travel_mm / length_mm, 0.0, 1.0));
}

void Machines::set_entities(const Entities& entities) {
    std::vector<Mover> movers;
    portals_.clear();
    for (const auto& [id, entity] : entities) {
        if (entity.is_portal()) portals_.push_back(entity);
        if (entity.is_mover())
            movers.push_back(mover(id) && mover(id)->entity == entity ? *mover(id) : Mover(id, entity));
    }
    std::ranges::stable_sort(portals_, chunk_before, &Entity::cell);
    movers_ = std::move(movers);
}

bool Machines::apply(const MoverNews& news) {
    const auto found = std::ranges::find(movers_, news.mover, &Mover::id);
    if (found != movers_.end())
        std::tie(found->earlier, found->latest) = std::pair(news.earlier, news.latest);
    return found != movers_.end();
}

const Mover* Machines::mover(EntityId id) const {
    const auto found = std::ranges::lower_bound(movers_, id, {}, &Mover::id);
    return found != movers_.end() && found->id == id ? &*found : nullptr;
}

const Entity* Machines::portal_in(glm::ivec3 cell) const {
    const auto found = std::ranges::lower_bound(portals_, cell, chunk_before, &Entity::cell);
    return found != portals_.end() && found->cell == cell ? &*found : nullptr;
}

const Entity* Machines::portal_under(const Body& body) const {
    return portal_in(cell_at(body.feet()));
}

std::vector<Box> Machines::boxes_mm(double tick, const std::optional<Box>& near_mm) const {
    std::vector<Box> boxes;
    for (const Mover& mover : movers_) {
        const int travel = mover.travel_mm(tick);
        if (near_mm && !near_mm->overlaps(mover.bounds_mm(travel))) continue;
        for (const Box& box : mover.boxes_mm) boxes.push_back(box.moved(mover.shift_mm(travel)));
    }
    return boxes;
}

Pose Machines::carried(Pose pose, double tick) const {
    if (const Mover* ridden = mover(pose.state.body.ride))
        pose.feet += to_blocks(ridden->shift_mm(ridden->travel_mm(tick)) - ridden->shift_mm(pose.ride_mm));
    return pose;
}

glm::dvec3 throw_velocity(glm::dvec3 from, glm::dvec3 to, double gravity) {
    gravity = std::max(gravity, 1.0);
    const glm::dvec3 across = (to - from) * glm::dvec3(1, 0, 1);
    const double top = std::max(from.y, to.y) + std::max(1.5, glm::length(across) / 5);
    const double rise = std::sqrt(2 * gravity * (top - from.y));
    const double seconds = rise / gravity + std::sqrt(2 * (top - to.y) / gravity);
    return across / seconds + glm::dvec3(0, rise, 0);
}

}  // namespace cinder
