#include "engine/light/moving_lights.hpp"

#include <algorithm>

namespace cinder {

std::vector<Box> MovingLights::update(const World& world, std::span<const Lamp> lamps,
                                      std::span<const Box> world_changes) {
    std::vector<MovingLight> old_lights = std::exchange(lights_, {});
    std::vector<Box> changed;
    for (const Lamp& lamp : lamps) {
        const auto old = std::ranges::find(old_lights, lamp, &MovingLight::lamp);
        const bool disturbed =
            std::ranges::any_of(world_changes, [&](const Box& change) { return lamp.can_reach(change); });
        if (old != old_lights.end() && !disturbed) {
            lights_.push_back(std::move(*old));
            old_lights.erase(old);
        } else if (!world.kinds()[world.at(lamp.cell)]
                        .opaque) {  // From inside a wall it would light both sides.
            lights_.push_back({lamp, LampSums(lamp.reach().grown(1))});
            LampSums::add(std::array{&lights_.back().sums}, lamp, flood_.spread(world, lamp), 1);
            changed.push_back(lamp.reach());
        }
    }
    for (const MovingLight& gone : old_lights) changed.push_back(gone.lamp.reach());
    return changed;
}

}  // namespace cinder
