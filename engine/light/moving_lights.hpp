// Bolts and flashes: lights on the same flood as lamps, kept apart from the sums that stand still.
#pragma once

#include "engine/light/light_field.hpp"

namespace cinder {

struct MovingLight {
    Lamp lamp;
    LampSums sums;
};

class MovingLights {
public:
    // Floods only those that are new or that the world changed around. Returns where light came or went.
    std::vector<Box> update(const World& world, std::span<const Lamp> lamps,
                            std::span<const Box> world_changes);

    [[nodiscard]] std::span<const MovingLight> all() const { return lights_; }

private:
    std::vector<MovingLight> lights_;
    Flood flood_;
};

}  // namespace cinder
