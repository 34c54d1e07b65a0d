// The real game, drawing an unlit level with no display.
#pragma once

#include "tests/support/process.hpp"

namespace cinder {

struct Darkroom {
    TemporaryFolder data;
    Scripted game{game_command(
        data.path(), {"--create", "--size", "320x240", "--host", "--bind", "127.0.0.1", "--port", "0"},
        {"SDL_VIDEODRIVER=offscreen"})};

    Darkroom() {
        game.run(
            "render.quality low; render.maxfps 0; hud.visible false; level.new empty; level.sky night; "
            "level.ambient #000000");
    }

    void build_dark_corridor() {
        game.run(
            "edit.fill -2 -1 -40 2 4 2 plain; edit.fill -1 0 -39 1 3 1 air; char.teleport 0.5 0 0.5 0 0");
    }
};

inline glm::dvec3 mean_colour(const Image& image) {
    glm::dvec3 total(0);
    for (const glm::u8vec4 pixel : image.pixels) total += glm::dvec3(pixel);
    return total / static_cast<double>(image.pixels.size());
}

}  // namespace cinder
