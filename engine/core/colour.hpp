// A 24-bit colour.
#pragma once

#include <cstdint>
#include <tuple>

#include <glm/glm.hpp>

namespace cinder {

struct Rgb {
    std::uint32_t hex = 0xffffff;

    bool operator==(const Rgb&) const = default;
    static auto fields(auto& self) { return std::tie(self.hex); }

    [[nodiscard]] glm::vec3 unit() const {
        return glm::vec3((hex >> 16) & 0xff, (hex >> 8) & 0xff, hex & 0xff) / 255.0f;
    }
};

}  // namespace cinder
