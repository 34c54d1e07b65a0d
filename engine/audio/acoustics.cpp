#include "engine/audio/acoustics.hpp"

#include <algorithm>
#include <numbers>

namespace cinder {

double muffling_between(const Solids& solids, glm::dvec3 ear, glm::dvec3 source) {
    const glm::dvec3 line = source - ear;
    const double distance = glm::length(line);
    const auto near_face = sweep_ray(solids, ear, line);
    // From inside a block, as a flying camera may be, nothing would be heard at all.
    if (!near_face || near_face->distance == 0) return 0;
    const auto far_face = sweep_ray(solids, source, -line);
    const double thickness = distance - near_face->distance - (far_face ? far_face->distance : 0);

    // A way with one bend, beside the obstacle or over it.
    const glm::dvec3 aside = glm::normalize(glm::dvec3(line.z + 1e-6, 0, -line.x));
    const glm::dvec3 over = glm::cross(line / distance, aside);
    const glm::dvec3 middle = near_face->point + line * (thickness / 2 / distance);
    for (const double reach : {2.0, 5.0}) {
        for (const glm::dvec3 way : {aside, -aside, over, -over}) {
            const glm::dvec3 bend = middle + way * reach;
            if (in_sight(solids, ear, bend) && in_sight(solids, bend, source)) return 0.2 + 0.05 * reach;
        }
    }
    return std::min(0.65 + 0.04 * thickness, 1.0);
}

Reverberation reverberation_at(const Solids& solids, glm::dvec3 ear) {
    constexpr int rays = 32;
    constexpr double reach = 64;
    constexpr double golden_angle = 2 * std::numbers::pi / (std::numbers::phi * std::numbers::phi);
    int hits = 0;
    double total_distance = 0;
    for (int ray = 0; ray < rays; ++ray) {
        const double height = (2 * ray + 1.0) / rays - 1;
        const double width = std::sqrt(1 - height * height);
        const glm::dvec3 way(width * std::cos(ray * golden_angle), height,
                             width * std::sin(ray * golden_angle));
        if (const auto hit = sweep_ray(solids, ear, way * reach)) {
            ++hits;
            total_distance += hit->distance;
        }
    }
    Reverberation room{.mean_distance = total_distance / std::max(hits, 1), .enclosure = 1.0 * hits / rays};
    // Sabine's formula, with the open sky as a wall that absorbs everything.
    constexpr double wall_absorption = 0.17;
    room.decay_seconds =
        std::clamp(0.044 * room.mean_distance / glm::mix(1.0, wall_absorption, room.enclosure), 0.1, 3.5);
    return room;
}

}  // namespace cinder
