#include "game/view/atmospheres.hpp"

namespace cinder {
namespace {

struct SkyColours {
    Rgb sky_light, sun, horizon, zenith, clouds;
    float stars = 0;
};

// In the order of Sky.
constexpr std::array<SkyColours, 3> sky_colours = {{
    {{0x5c6670}, {0xfff4d8}, {0xc4dcf0}, {0x3c78d0}, {0xffffff}, 0},
    {{0x0e0e20}, {0x583820}, {0xd8704c}, {0x141438}, {0xc86878}, 0.8f},
    {{0x05070e}, {0x141c2c}, {0x141c34}, {0x03040c}, {0x283050}, 1},
}};

}  // namespace

Atmosphere atmosphere_of(const LevelSettings& settings) {
    const SkyColours& colours = sky_colours[static_cast<std::size_t>(settings.sky)];
    return {
        {settings.ambient.unit(), colours.sky_light.unit(),
         glm::min(colours.sun.unit() * settings.sun_tint.unit() * static_cast<float>(settings.sun_strength),
                  1.0f)},
        colours.horizon.unit(),
        colours.zenith.unit(),
        colours.clouds.unit(),
        colours.stars};
}

}  // namespace cinder
