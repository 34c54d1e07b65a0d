#include "game/view/machinery.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "engine/voxel/diff_builder.hpp"
#include "game/view/painter.hpp"

namespace cinder {

void Machinery::add_movers(LooseBlocks& blocks, const Client& client, const Camera& camera,
                           Scenery& scenery) {
    const Replica& replica = client.replica();
    std::erase_if(models_, [&](const auto& entry) { return !replica.machines.mover(entry.first); });
    for (const Mover& mover : replica.machines.movers()) {
        const int travel = mover.travel_mm(client.shown_tick());
        if (!camera.may_see(cells_touched(mover.bounds_mm(travel)))) continue;
        Model& model = models_[mover.id];
        if (model.blocks != mover.entity.blocks)
            model = {mover.entity.blocks, loose_faces_of(mover.entity.blocks, replica.world.shared_kinds(),
                                                         6 * most_blocks_in_mover)};
        // Neighbouring faces share their corners.
        std::unordered_map<glm::ivec3, glm::vec4, ChunkHash> sampled;
        blocks.add(model.faces, glm::dvec3(mover.entity.cell) + to_blocks(mover.shift_mm(travel)), camera, 1,
                   [&](glm::dvec3 point, glm::ivec3 normal) {
                       const glm::dvec3 in_front = point + glm::dvec3(normal) * 0.5;
                       const auto [entry, is_new] = sampled.try_emplace(cell_at(in_front * 2.0));
                       if (is_new) entry->second = scenery.light_at(in_front);
                       return add_light(
                           entry->second,
                           scenery.ambience().sun * entry->second.a *
                               std::sqrt(std::max(glm::dot(glm::vec3(normal), toward_sun()), 0.0f)));
                   });
    }
}

void Machinery::add_lights(std::vector<Lamp>& lamps, const Client& client) {
    constexpr int most_for_each = 4;
    constexpr int largest_radius = 10;
    const Replica& replica = client.replica();
    for (const Mover& mover : replica.machines.movers()) {
        const glm::dvec3 corner =
            glm::dvec3(mover.entity.cell) + to_blocks(mover.shift_mm(mover.travel_mm(client.shown_tick())));
        int count = 0;
        for_each_row(mover.entity.blocks, [&](const Row& row) {
            const BlockKind& kind = replica.world.kinds()[row.block];
            if (kind.is_lamp() && ++count <= most_for_each)
                lamps.push_back({cell_at(corner + glm::dvec3(row.start) + 0.5),
                                 std::min(kind.lamp_radius, largest_radius),
                                 row.block.tint().unit() * kind.lamp_strength});
        });
    }
}

glm::vec3 portal_colour(EntityKind kind) {
    return kind == EntityKind::pad ? glm::vec3(0.25f, 1, 0.45f) : glm::vec3(0.75f, 0.35f, 1);
}

// A plate, with rings that rise from it.
void add_portal(Shapes& solids, Shapes& glows, const Entity& portal, double seconds) {
    const glm::dvec3 foot = floor_middle(portal.cell);
    if (!solids.camera().may_see(Box::around(portal.cell, 2))) return;
    const glm::vec3 colour = portal_colour(portal.kind);
    const auto add_plate = [&](float side, float height, glm::vec3 paint) {
        solids.add_bright_box(glm::scale(glm::translate(glm::mat4(1), solids.camera().relative(foot) +
                                                                          glm::vec3(0, height / 2, 0)),
                                         {side, height, side}),
                              {blank_picture, paint, paint});
    };
    add_plate(0.98f, 0.05f, glm::vec3(0.13f));
    add_plate(0.7f, 0.07f, colour);
    const bool is_pad = portal.kind == EntityKind::pad;
    const glm::dvec3 drift =
        is_pad ? glm::normalize(throw_velocity(foot, floor_middle(portal.target()), Rules().gravity)) * 1.3
               : glm::dvec3(0, 2.1, 0);
    for (int ring = 0; ring < 4; ++ring) {
        const double share = std::fmod(seconds * (is_pad ? 1.2 : 0.5) + ring / 4.0, 1);
        const glm::dvec3 half = glm::dvec3(1, 0, 1) * (is_pad ? 0.4 - 0.25 * share : 0.45);
        glows.add_box_edges(foot + drift * share - half, foot + drift * share + half, 2.5f,
                            {colour * static_cast<float>(0.5 * (1 - share)), 0});
    }
    glows.add_glow(foot + drift * 0.15, foot + drift * 0.8, 0.7f, colour * 0.45f);
}

}  // namespace cinder
