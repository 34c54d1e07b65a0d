// All the light that stands still in a box of cells, and how its terms combine.
#pragma once

#include "engine/light/daylight.hpp"
#include "engine/light/lamp_sums.hpp"

namespace cinder {

struct LightField {
    LampSums lamps;
    Daylight daylight;
};

LightField light_afresh(const World& world, const Box& cells);

// The colours of the light that does not come from lamps.
struct Ambience {
    glm::vec3 ambient{0};
    glm::vec3 sky{0};
    glm::vec3 sun{0};

    bool operator==(const Ambience&) const = default;
};

// Shown values combine like this because each is 1 - exp(-sum).
inline glm::vec3 add_light(glm::vec3 a, glm::vec3 b) {
    return a + b - a * b;
}

// Everything but the sun, which depends on the way a surface faces.
inline glm::vec3 scattered_light(const LightField& field, const Ambience& ambience, glm::ivec3 cell) {
    const float sky = field.daylight.sky(cell);
    const glm::vec3 around = add_light(ambience.ambient, ambience.sky * (sky * sky));
    return field.lamps.is_dark() ? around : add_light(around, field.lamps.shown(cell));
}

inline float brightest(glm::vec3 light) {
    return std::max(std::max(light.r, light.g), light.b);
}

// Gamma is applied to brightness alone: done to each channel, it would wash the colour out of lamps.
inline glm::vec3 to_gamma(glm::vec3 light) {
    return light * (1 / std::sqrt(brightest(light) + 1e-9f));
}

inline glm::vec3 from_gamma(glm::vec3 light) {
    return light * brightest(light);
}

}  // namespace cinder
