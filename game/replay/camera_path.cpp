#include "game/replay/camera_path.hpp"

#include <functional>

#include "game/sim/movement.hpp"

namespace cinder {
namespace {

// A cubic Hermite spline whose slope at a key is that from the key before to the key after.
template <class Vector>
Vector glide(std::span<const CameraKey> keys, std::size_t from, double tick,
             const std::function<Vector(std::size_t)>& value_of) {
    const double length = keys[from + 1].tick - keys[from].tick;
    const auto slope = [&](std::size_t i) {
        if (i == 0 || i + 1 == keys.size()) return Vector(0);
        return (value_of(i + 1) - value_of(i - 1)) * (length / (keys[i + 1].tick - keys[i - 1].tick));
    };
    const double t = std::clamp((tick - keys[from].tick) / length, 0.0, 1.0);
    return glm::mix(value_of(from), value_of(from + 1), t * t * (3 - 2 * t)) +
           (slope(from) * (1 - t) - slope(from + 1) * t) * (t * (1 - t));
}

}  // namespace

CameraPath::Shot CameraPath::at(double tick) const {
    if (keys.size() == 1) return {to_blocks(keys[0].eye_mm), keys[0].look.degrees()};
    std::size_t from = 0;
    while (from + 2 < keys.size() && keys[from + 1].tick <= tick) ++from;
    // Each turn goes the short way round.
    const std::size_t first = std::max<std::size_t>(from, 1) - 1;
    const auto look_of = [&](std::size_t i) {
        double yaw = keys[first].look.degrees().x;
        for (std::size_t next = first + 1; next <= i; ++next)
            yaw += std::remainder(keys[next].look.degrees().x - yaw, 360);
        return glm::dvec2(yaw, keys[i].look.degrees().y);
    };
    return {glide<glm::dvec3>(keys, from, tick, [&](std::size_t i) { return to_blocks(keys[i].eye_mm); }),
            glide<glm::dvec2>(keys, from, tick, look_of)};
}

bool CameraPath::is_sound() const {
    const auto is_near = [](const CameraKey& key) {
        return Box::around(glm::ivec3(0), 2 * farthest_mm).contains(key.eye_mm);
    };
    return keys.size() <= most_keys && std::ranges::all_of(keys, is_near) &&
           std::ranges::adjacent_find(keys, std::greater_equal(), &CameraKey::tick) == keys.end();
}

}  // namespace cinder
