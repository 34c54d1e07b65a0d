// A level's doors, platforms, pads and teleporters, as both ends know them. Where a mover is follows from the
// tick and from when it was last set off, so only that crosses the wire.
#pragma once

#include "game/level/entity.hpp"
#include "game/sim/player_history.hpp"

namespace cinder {

struct Swing {
    Tick since = 0;
    int from_mm = 0;  // Along its way.
    bool outward = false;

    bool operator==(const Swing&) const = default;
    static auto fields(auto& self) { return std::tie(self.since, self.from_mm, self.outward); }
};

struct MoverNews {
    EntityId mover = 0;
    // Players move in the recent past, so the swing before the latest still matters.
    Swing earlier;
    Swing latest;

    static auto fields(auto& self) { return std::tie(self.mover, self.earlier, self.latest); }
};

struct Mover {
    Mover(EntityId number, const Entity& source);

    EntityId id;
    Entity entity;
    Box cells;  // At rest, as are the boxes.
    std::vector<Box> boxes_mm;
    int length_mm;
    Swing earlier;
    Swing latest;

    // How far along its way it is.
    [[nodiscard]] int travel_mm(double tick) const;
    [[nodiscard]] glm::ivec3 shift_mm(double travel_mm) const;
    [[nodiscard]] Box bounds_mm(double travel_mm) const {
        return Box{cells.min * mm_per_block, cells.max * mm_per_block}.moved(shift_mm(travel_mm));
    }
    [[nodiscard]] Box cells_at_end(bool far_end) const {
        return far_end ? cells.moved(entity.offset) : cells;
    }
};

class Machines {
public:
    // A mover that has not changed goes on as it was.
    void set_entities(const Entities& entities);
    // False if there is no such mover.
    bool apply(const MoverNews& news);

    [[nodiscard]] std::span<const Mover> movers() const { return movers_; }
    [[nodiscard]] const Mover* mover(EntityId id) const;
    // The pad or teleporter in this cell, if any.
    [[nodiscard]] const Entity* portal_in(glm::ivec3 cell) const;
    [[nodiscard]] const Entity* portal_under(const Body& body) const;
    [[nodiscard]] std::span<const Entity> portals() const { return portals_; }

    [[nodiscard]] std::vector<Box> boxes_mm(double tick, const std::optional<Box>& near_mm = {}) const;
    // A rider's state is as old as their last input, and would trail behind the platform.
    [[nodiscard]] Pose carried(Pose pose, double tick) const;

private:
    std::vector<Mover> movers_;
    std::vector<Entity> portals_;  // In the order of chunk_before.
};

// With which a pad throws a player from here to land there.
glm::dvec3 throw_velocity(glm::dvec3 from, glm::dvec3 to, double gravity);

inline glm::dvec3 floor_middle(glm::ivec3 cell) {
    return glm::dvec3(cell) + glm::dvec3(0.5, 0, 0.5);
}

}  // namespace cinder
