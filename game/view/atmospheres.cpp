#include "game/view/atmospheres.hpp"

namespace cinder {
namespace {

struct SkyColours {
    Rgb sky_light, sun, horizon, zenith, clouds;
    float stars = 0;
};

// In the order of Sky.
constexpr std::array<SkyColours, 4> sky_colours = {{
    {{0x5c6670}, {0xfff4d8}, {0xc4dcf0}, {0x3c78d0}, {0xffffff}, 0},
    {{0x0e0e20}, {0x583820}, {0xd8704c}, {0x141438}, {0xc86878}, 0.8f},
    {{0x05070e}, {0x141c2c}, {0x141c34}, {0x03040c}, {0x283050}, 1},
    {{0x141028}, {0x302840}, {}, {}, {}, 1.4f},
}};

glm::vec3 nebula_colour(const Entities& entities, glm::dvec3 eye) {
    // Just enough of a violet to stand in where there is no source.
    glm::dvec4 sum = glm::dvec4(0.62, 0.24, 0.86, 1) * 1e-12;
    for (const auto& [id, entity] : entities) {
        const glm::dvec3 offset = glm::dvec3(entity.cell) + 0.5 - eye;
        if (entity.kind == EntityKind::sky_colour)
            sum += glm::dvec4(glm::dvec3(entity.colour) / 255.0, 1) / (glm::dot(offset, offset) + 1);
    }
    return sum / sum.a;
}

// The background leans toward blue and the highlight toward warm white.
Nebula nebula_of(glm::vec3 colour) {
    return {glm::vec3(0.015f, 0.012f, 0.04f) + colour * 0.03f,
            glm::vec3(0.02f, 0.05f, 0.2f) + glm::vec3(colour.b, colour.r, colour.g) * 0.09f, colour * 0.55f,
            glm::mix(colour, {1, 0.8f, 0.55f}, 0.65f) * 1.1f};
}

}  // namespace

Atmosphere atmosphere_of(const LevelSettings& settings, const Entities& entities, glm::dvec3 eye) {
    const SkyColours& colours = sky_colours[static_cast<std::size_t>(settings.sky)];
    Atmosphere atmosphere{
        {settings.ambient.unit(), colours.sky_light.unit(),
         glm::min(colours.sun.unit() * settings.sun_tint.unit() * static_cast<float>(settings.sun_strength),
                  1.0f)},
        colours.horizon.unit(),
        colours.zenith.unit(),
        colours.clouds.unit(),
        {},
        colours.stars};
    if (settings.sky != Sky::nebula) return atmosphere;
    const Nebula& nebula = atmosphere.nebula.emplace(nebula_of(nebula_colour(entities, eye)));
    atmosphere.zenith = nebula.background * 0.6f + nebula.overlay * 0.2f;
    atmosphere.horizon = nebula.background * 0.6f + nebula.overlay * 0.45f;
    return atmosphere;
}

// They fill a cube that repeats through the world, and fade toward its sides.
void add_motes(Shapes& specks, const Nebula& nebula, double seconds,
               const std::function<bool(glm::ivec3)>& is_outdoors) {
    constexpr int count = 260;
    constexpr double side = 30;
    const glm::dvec3 even_steps(0.8191725, 0.6710436, 0.5497005);
    const Camera& camera = specks.camera();
    for (int mote = 0; mote < count; ++mote) {
        const glm::dvec3 drift = glm::dvec3(0.3, 0.08 * (mote % 5) - 0.1, 0.06 * (mote % 7) - 0.1) * seconds;
        const glm::dvec3 offset =
            (glm::fract(even_steps * static_cast<double>(mote) + (drift - camera.position()) / side) - 0.5) *
            side;
        const auto distance = static_cast<float>(glm::length(offset));
        const float nearness = 1 - distance / static_cast<float>(side / 2);
        if (nearness > 0 && is_outdoors(cell_at(camera.position() + offset)))
            specks.add_speck(camera.position() + offset,
                             std::clamp(0.045f / (camera.pixel_size() * distance), 1.0f, 4.0f),
                             nebula.highlight * (0.9f * std::min(nearness, distance / 4)));
    }
}

}  // namespace cinder
