#include <set>

#include "tests/support/darkroom.hpp"

namespace cinder {
namespace {

const Words qualities = {"low", "medium", "high"};

TEST_CASE_FIXTURE(Darkroom, "neon shows in the dark and polished metal does not") {
    build_dark_corridor();
    for (const std::string& quality : qualities) {
        CAPTURE(quality);
        // The lamp is near enough to glint, but walled off.
        game.run("edit.fill -2 -1 -4 2 4 -3 brass; edit.set 0 1 -6 lamp_large; render.quality " + quality);
        CHECK(mean_colour(game.screenshot()) == glm::dvec3(0));
        game.run("edit.fill -1 0 -3 1 3 -3 neon #ff0000");
        CHECK(mean_colour(game.screenshot()).r > 3);
    }
}

TEST_CASE_FIXTURE(Darkroom, "a lit kind glints more the smoother it is") {
    build_dark_corridor();
    game.run(
        "render.glow 0; edit.fill -1 -1 -39 1 -1 1 tile #404040; edit.set 0 2 -6 lamp; material.block tile");
    for (const std::string& quality : qualities) {
        game.run("material.roughness 1; render.quality " + quality);
        const Image rough = game.screenshot();
        game.run("material.roughness 0.3");
        const Image smooth = game.screenshot();
        int gain = 0;
        for (std::size_t i = 0; i < rough.pixels.size(); ++i)
            gain = std::max(gain, smooth.pixels[i].g - rough.pixels[i].g);
        CHECK_MESSAGE((gain > 20) == (quality != "low"), quality, " gains ", gain);
    }
    game.run("material.block brass; material.metal 0");
    CHECK(game.run("reset material.metal") == "material.metal = 1");
}

TEST_CASE_FIXTURE(Darkroom, "smoke takes a lamp's hue and hides a neon wall in every preset") {
    build_dark_corridor();
    game.run(
        "edit.fill -1 0 -14 1 3 -14 neon_frame #ff0000; edit.set 0 4 -5 lamp #00ff00; global.mode play; "
        "render.fov 20; smoke.life 60; smoke.speed 6; char.teleport 0.5 0 0.5 0 0");
    CHECK(mean_colour(game.screenshot()).r > 5);
    game.run("+smoke; -smoke; wait 3");
    for (const std::string& quality : qualities) {
        game.run("render.quality " + quality);
        const glm::dvec3 smoke = mean_colour(game.screenshot());
        CHECK_MESSAGE(smoke.r < 1, quality);
        CHECK_MESSAGE(smoke.g > 30, quality);
    }
}

TEST_CASE_FIXTURE(Darkroom, "the pixel style leaves a few levels of brightness") {
    build_dark_corridor();
    game.run("edit.set 0 3 2 lamp");
    const auto levels = [&] {
        std::set<int> seen;
        for (const glm::u8vec4 pixel : game.screenshot().pixels) seen.insert(pixel.r);
        return seen.size();
    };
    const std::size_t smooth = levels();
    game.run("render.style pixel; render.bands 4");
    CHECK(levels() < smooth / 4);
}

TEST_CASE_FIXTURE(Darkroom, "a player casts a shadow in the sun at high quality") {
    game.run(
        "level.sky day; render.quality high; edit.fill -20 -1 -20 20 -1 20 plain #808080; global.mode play; "
        "char.teleport 0.5 0 0.5 0 -90; render.fov 110; render.shadows off");
    const Image lit = game.screenshot();
    game.run("render.shadows on");
    const Image shaded = game.screenshot();
    int darkened = 0;
    for (std::size_t i = 0; i < lit.pixels.size(); ++i)
        darkened += shaded.pixels[i].r < lit.pixels[i].r * 0.85;
    CHECK(darkened > 300);
    CHECK(darkened < 20'000);
}

TEST_CASE_FIXTURE(Darkroom, "the nebula takes the colour of the nearest source") {
    game.run("level.sky nebula; edit.skycolour -200 0 0 #ff0000; edit.skycolour 200 0 0 #0000ff");
    const auto red_over_blue = [&](int x) {
        game.run(fmt::format("char.teleport {} 9 0 0 60", x));
        const glm::dvec3 sky = mean_colour(game.screenshot());
        return sky.r - sky.b;
    };
    CHECK(red_over_blue(-200) > 5);
    CHECK(red_over_blue(200) < -5);
}

TEST_CASE_FIXTURE(Darkroom, "corner shade can be turned down while the game runs") {
    build_dark_corridor();
    game.run("level.ambient #404040");
    const double shaded = mean_colour(game.screenshot()).g;
    game.run("render.occlusion 0");
    CHECK(mean_colour(game.screenshot()).g > shaded * 1.05);
}

}  // namespace
}  // namespace cinder
