#include "game/view/thumbnail.hpp"

#include "engine/voxel/swept_ray.hpp"
#include "game/level/spawns.hpp"
#include "game/sim/machines.hpp"
#include "game/view/atmospheres.hpp"

namespace cinder {

Image thumbnail_of(const Level& level, glm::ivec2 size) {
    constexpr double reach = 80;
    const World& world = level.world;

    const Spawn spawn = usable_spawns(level).front();
    const glm::dvec3 eye = floor_middle(spawn.cell) + glm::dvec3(0, 1.6, 0);
    const Atmosphere atmosphere = atmosphere_of(level.settings, level.entities, eye);
    const glm::mat3 axes = facing({spawn.yaw_degrees, 0});
    ChunkMap<LightField> fields;

    const auto colour_along = [&](glm::vec3 direction) {
        const glm::vec3 sky =
            glm::mix(atmosphere.zenith, atmosphere.horizon, std::pow(1 - std::max(direction.y, 0.0f), 3.0f));
        const auto hit = sweep_ray(world, eye, glm::dvec3(direction) * reach);
        if (!hit) return sky;
        const Block block = world.at(hit->block);
        if (world.kinds()[block].is_lamp()) return block.tint().unit() + 0.25f;
        const glm::ivec3 cell = hit->block + hit->normal;
        if (!fields.contains(chunk_of(cell)))
            fields.emplace(chunk_of(cell), light_afresh(world, cells_of(chunk_of(cell))));
        const LightField& field = fields.at(chunk_of(cell));
        const float sunlit = field.daylight.sees_sun(cell)
                                 ? std::max(glm::dot(glm::vec3(hit->normal), toward_sun()), 0.0f)
                                 : 0;
        const glm::vec3 scattered = to_gamma(add_light(
            light_from_around(atmosphere.light, field.daylight.sky(cell)), field.lamps.shown(cell)));
        const glm::vec3 lit = world.kinds()[block].colour.unit() * block.tint().unit() *
                              add_light(scattered, atmosphere.light.sun * sunlit) *
                              (hit->normal.x != 0 ? 0.85f : 1.0f);
        return glm::mix(lit, sky * field.daylight.sky(cell),
                        static_cast<float>(std::pow(hit->distance / reach, 3)));
    };
    Image image{size};
    for (const glm::ivec3 pixel : Box{glm::ivec3(0), {size.x, size.y, 1}}) {
        const glm::vec2 place =
            (2.0f * glm::vec2(pixel) - glm::vec2(size)) / static_cast<float>(size.y) * 0.75f;
        image.pixels.emplace_back(
            glm::min(colour_along(glm::normalize(axes * glm::vec3(place.x, -place.y, -1))), 1.0f) * 255.0f,
            255);
    }
    return image;
}

}  // namespace cinder
