#include "tests/support/process.hpp"

namespace cinder {
namespace {

// The real game, drawing with no display.
struct Studio {
    TemporaryFolder data;
    Scripted game{game_command(
        data.path(), {"--create", "--size", "320x240", "--host", "--bind", "127.0.0.1", "--port", "0"},
        {"SDL_VIDEODRIVER=offscreen"})};

    Studio() { game.run("hud.visible false; level.new empty; level.sky night; level.ambient #000000"); }

    void build_dark_corridor() {
        game.run(
            "edit.fill -2 -1 -40 2 4 2 plain; edit.fill -1 0 -39 1 3 1 air; char.teleport 0.5 0 0.5 0 0");
    }
};

glm::dvec3 mean_colour(const Image& image) {
    glm::dvec3 total(0);
    for (const glm::u8vec4 pixel : image.pixels) total += glm::dvec3(pixel);
    return total / static_cast<double>(image.pixels.size());
}

TEST_CASE_FIXTURE(Studio, "a plain block in full light shows its tint exactly") {
    game.run("level.ambient #ffffff; edit.fill -9 0 -9 9 0 9 plain #c04010; char.teleport 0.5 1 0.5 0 -90");
    const Image picture = game.screenshot();
    CHECK(picture.size == glm::ivec2(320, 240));
    CHECK(glm::distance(mean_colour(picture), glm::dvec3(0xc0, 0x40, 0x10)) < 1.5);
}

TEST_CASE_FIXTURE(Studio, "a sealed room is black until a lamp lights it in its colour") {
    build_dark_corridor();
    CHECK(glm::length(mean_colour(game.screenshot())) < 0.5);
    game.run("edit.set 0 3 -3 lamp #00ff00");
    const glm::dvec3 lit = mean_colour(game.screenshot());
    CHECK(lit.g > 100);
    CHECK(lit.r < 10);
}

TEST_CASE_FIXTURE(Studio, "a bolt lights the corridor that it flies down") {
    build_dark_corridor();
    game.run("global.mode play; blaster.speed 1; +fire; -fire");
    const Image picture = game.screenshot();
    CHECK(picture.at(20, 120).b > 80);
    CHECK(picture.at(160, 230).b > 80);
    game.run("wait 3.2");
    CHECK(game.screenshot().at(20, 120).b == 0);
}

TEST_CASE_FIXTURE(Studio, "another player has a red outline that walls hide") {
    build_dark_corridor();
    Scripted guest(game_command(data.path(), {"--headless", "--connect", game.address()}));
    const auto red_pixels = [&] {
        return std::ranges::count_if(game.screenshot().pixels,
                                     [](glm::u8vec4 pixel) { return pixel.r > 240 && pixel.g < 40; });
    };
    guest.run("char.teleport 0.5 0 -4.5 180 0");
    CHECK(eventually([&] { return red_pixels() > 200; }));
    game.run("edit.fill -1 0 -3 1 3 -3 plain");
    CHECK(red_pixels() == 0);
}

}  // namespace
}  // namespace cinder
