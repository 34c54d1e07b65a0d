#include "engine/light/falloff.hpp"

#include <cmath>
#include <mutex>

namespace cinder {

const Falloff& Falloff::of_radius(int radius) {
    static std::array<std::once_flag, largest_lamp_radius + 1> made;
    static std::array<std::optional<Falloff>, largest_lamp_radius + 1> tables;
    std::call_once(made.at(radius), [radius] { tables[radius].emplace(radius); });
    return *tables[radius];
}

Falloff::Falloff(int radius) : row_length_(2 * radius) {
    for (int back = 0, range = radius; range > 0; ++back, range -= back_step_cost) {
        starts_[back] = static_cast<int>(shares_.size());
        for (int across_squared = 0; across_squared < range * range; ++across_squared) {
            for (int dx = -radius; dx < radius; ++dx) {
                const double nearness = std::max(range - std::sqrt(dx * dx + across_squared), 0.0) / radius;
                shares_.push_back(static_cast<std::uint16_t>(std::lround(nearness * nearness * 0xffff)));
            }
        }
    }
    shares_.resize(shares_.size() + lanes);
}

}  // namespace cinder
