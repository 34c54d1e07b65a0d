#include "game/view/shelter.hpp"

#include "engine/voxel/swept_ray.hpp"

namespace cinder {
namespace {

// Across the view, and along the axes, which is how tunnels run.
std::vector<glm::dvec3> probing_directions(const Camera& camera) {
    std::vector<glm::dvec3> directions;
    directions.reserve(face_count);
    for (int face = 0; face < face_count; ++face) directions.emplace_back(normal_of(face));
    for (const glm::ivec3 step : Box{{-6, -4, -6}, {7, 5, -5}})
        directions.emplace_back(glm::normalize(camera.axes() * glm::vec3(step)));
    return directions;
}

}  // namespace

Atmosphere sheltered(Atmosphere atmosphere, const World& world, Scenery& scenery, const Camera& camera) {
    const glm::ivec3 eye = cell_at(camera.position());
    atmosphere.outdoors = world.is_solid(eye) ? 1 : std::min(3 * scenery.sky_at(eye), 1.0f);
    if (atmosphere.outdoors > 0) return atmosphere;

    // Any sign of daylight keeps the sky, because a black window would be worse than a bright tunnel.
    bool runs_on_indoors = false;
    for (const glm::dvec3 direction : probing_directions(camera)) {
        const glm::dvec3 reach = direction * (0.95 * camera.distance());
        const auto hit = sweep_ray(world, camera.position(), reach);
        if (scenery.sky_at(hit ? hit->block + hit->normal : cell_at(camera.position() + reach)) > 0)
            return atmosphere;
        runs_on_indoors |= !hit;
    }
    atmosphere.hides_sky = runs_on_indoors;
    return atmosphere;
}

}  // namespace cinder
