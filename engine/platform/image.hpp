// Pictures in memory and as PNG files.
#pragma once

#include <glm/gtc/type_precision.hpp>

#include "engine/core/files.hpp"

namespace cinder {

struct Image {
    glm::ivec2 size{0};
    std::vector<glm::u8vec4> pixels;  // RGBA, top row first.

    [[nodiscard]] glm::u8vec4 at(int x, int y) const { return pixels[y * size.x + x]; }
};

Result<Image> load_png(const Path& path);
// Leaves alpha out.
Result<> save_png(const Path& path, const Image& image);

}  // namespace cinder
