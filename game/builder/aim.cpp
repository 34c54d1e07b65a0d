#include "game/builder/aim.hpp"

namespace cinder {

Aim Aim::from(const World& world, glm::dvec3 eye, glm::dvec2 look_degrees) {
    constexpr double first_block_distance = 5;
    const glm::dvec3 direction = Look::from_degrees(look_degrees).direction();
    if (!world.rough_bounds().empty())
        return {eye, direction, sweep_ray(world, eye, direction * building_reach)};
    const glm::ivec3 cell = cell_at(eye + direction * first_block_distance);
    return {eye, direction, RayHit{cell - along(1), along(1), floor_middle(cell), first_block_distance}};
}

std::optional<glm::dvec3> Aim::on_plane(glm::dvec3 point, int axis) const {
    const double distance = direction[axis] == 0 ? -1 : (point[axis] - eye[axis]) / direction[axis];
    if (distance <= 0 || distance > 2 * building_reach) return std::nullopt;
    return eye + direction * distance;
}

std::optional<double> Aim::along_line(glm::dvec3 point, int axis) const {
    const glm::dvec3 across = 1 - along(axis);
    const double slant = glm::length(direction * across);
    const double distance = glm::length((point - eye) * across);
    if (slant < 0.05) return std::nullopt;
    return std::clamp(eye[axis] + direction[axis] * distance / slant - point[axis], -building_reach,
                      building_reach);
}

bool Aim::meets_mover(const World& world, std::span<const Box> movers_mm) const {
    const auto first = hit && !movers_mm.empty()
                           ? sweep_ray({world, movers_mm}, eye, direction * building_reach)
                           : std::nullopt;
    return first && first->distance > 0 && first->distance < hit->distance - 0.01;
}

std::optional<EntityId> Aim::entity_among(const World& world, const Entities& entities) const {
    std::vector<Obstacle> handles;
    for (const auto& [id, entity] : entities) {
        Obstacle handle = handle_of(entity);
        handle.id = static_cast<int>(id);
        if (glm::clamp(eye, handle.min, handle.max) != eye) handles.push_back(handle);
    }
    const auto first = sweep_ray(world, eye, direction * building_reach, handles);
    return first && first->obstacle ? std::optional<EntityId>(*first->obstacle) : std::nullopt;
}

Obstacle handle_of(const Entity& entity) {
    if (entity.is_mover())
        return {glm::dvec3(entity.cells().min) - 0.02, glm::dvec3(entity.cells().max) + 0.02};
    const double height = entity.kind == EntityKind::pad          ? 0.4
                          : entity.is_item() && !entity.is_flag() ? 1.1
                                                                  : 1.9;
    return {floor_middle(entity.cell) - glm::dvec3(0.45, 0, 0.45),
            floor_middle(entity.cell) + glm::dvec3(0.45, height, 0.45)};
}

}  // namespace cinder
