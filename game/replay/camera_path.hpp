// A camera that glides through keyframes.
#pragma once

#include "game/sim/player.hpp"

namespace cinder {

struct CameraKey {
    Tick tick = 0;
    glm::ivec3 eye_mm{0};
    Look look;

    static auto fields(auto& self) { return std::tie(self.tick, self.eye_mm, self.look); }
};

struct CameraPath {
    static constexpr std::size_t most_keys = 1000;

    std::vector<CameraKey> keys;  // By rising tick.

    static auto fields(auto& self) { return std::tie(self.keys); }

    struct Shot {
        glm::dvec3 eye{0};
        glm::dvec2 look_degrees{0};
    };
    // It eases out of the first key and into the last, and rests beyond them. There must be a key.
    [[nodiscard]] Shot at(double tick) const;
    [[nodiscard]] bool is_sound() const;
};

}  // namespace cinder
