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

    static Rgb from_unit(glm::vec3 colour) {
        const glm::uvec3 bytes = glm::round(glm::clamp(colour, 0.0f, 1.0f) * 255.0f);
        return {bytes.r << 16 | bytes.g << 8 | bytes.b};
    }
    [[nodiscard]] glm::vec3 unit() const {
        return glm::vec3((hex >> 16) & 0xff, (hex >> 8) & 0xff, hex & 0xff) / 255.0f;
    }
};

}  // namespace cinder
