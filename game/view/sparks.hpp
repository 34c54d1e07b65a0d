// Sparks and chips, which bounce off blocks and fade, and the brief light of the burst that made them.
#pragma once

#include <random>

#include "engine/light/flood.hpp"
#include "engine/render/shapes.hpp"
#include "game/client/preferences.hpp"

namespace cinder {

struct Spark {
    glm::dvec3 position{0};
    glm::dvec3 velocity{0};
    glm::vec3 colour{0};
    double seconds_left = 0;
    double lifetime = 0;
    float size = 0;  // Of a chip.
};

class Sparks {
public:
    // They leave on the side of `normal`, mostly the way that `incoming` would bounce. A zero normal
    // scatters them all round.
    void burst(glm::dvec3 point, glm::dvec3 normal, glm::dvec3 incoming, glm::vec3 colour, int count);
    // Bits of a block. Unlike sparks, they do not glow. Debris flies farther, and pushes older chips out.
    void chip(glm::dvec3 point, glm::dvec3 normal, glm::vec3 colour, int count, float size,
              bool is_debris = false);
    void advance(const World& world, double seconds);

    void add_glows(Shapes& glows, Shapes& specks) const;
    void add_chips(Shapes& solids, const std::function<glm::vec3(glm::dvec3)>& light_at) const;
    void add_lights(std::vector<Lamp>& lamps, int radius, float strength) const;
    [[nodiscard]] std::span<const Spark> all() const { return sparks_; }

    ParticleSettings settings;

private:
    std::vector<Spark> sparks_;
    std::vector<Spark> flashes_;
    std::vector<Spark> chips_;
    std::minstd_rand random_;
};

}  // namespace cinder
