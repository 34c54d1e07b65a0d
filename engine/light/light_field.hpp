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

// The colours of the light that does not come from lamps, and how corners take it.
struct Ambience {
    glm::vec3 ambient{0};
    glm::vec3 sky{0};
    glm::vec3 sun{0};
    float occlusion = 0.83f;  // The share of its light that a corner with no open cell would lose.

    bool operator==(const Ambience&) const = default;
};

// Shown values combine like this because each is 1 - exp(-sum).
inline glm::vec3 add_light(glm::vec3 a, glm::vec3 b) {
    return a + b - a * b;
}

// Ambient and sky light together, for a sky from 0 to 1.
inline glm::vec3 light_from_around(const Ambience& ambience, float sky) {
    return add_light(ambience.ambient, ambience.sky * (sky * sky));
}

inline float brightest(glm::vec3 light) {
    return glm::max(glm::max(light.r, light.g), light.b);
}

// Gamma is applied to brightness alone: done to each channel, it would wash the colour out of lamps.
inline glm::vec3 to_gamma(glm::vec3 light) {
    return light * (1 / std::sqrt(brightest(light) + 1e-9f));
}

inline glm::vec3 from_gamma(glm::vec3 light) {
    return light * brightest(light);
}

}  // namespace cinder
