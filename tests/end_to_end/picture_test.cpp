#include "tests/support/darkroom.hpp"

namespace cinder {
namespace {

TEST_CASE_FIXTURE(Darkroom, "a plain block in full light shows its tint exactly") {
    game.run("level.ambient #ffffff; edit.fill -9 0 -9 9 0 9 plain #c04010; char.teleport 0.5 1 0.5 0 -90");
    const Image picture = game.screenshot();
    CHECK(picture.size == glm::ivec2(320, 240));
    CHECK(glm::distance(mean_colour(picture), glm::dvec3(0xc0, 0x40, 0x10)) < 1.5);
}

TEST_CASE_FIXTURE(Darkroom, "a sealed room is black until a lamp lights it in its colour") {
    build_dark_corridor();
    CHECK(glm::length(mean_colour(game.screenshot())) < 0.5);
    game.run("edit.set 0 3 -3 lamp #00ff00");
    const glm::dvec3 lit = mean_colour(game.screenshot());
    CHECK(lit.g > 100);
    CHECK(lit.r < 10);
}

TEST_CASE_FIXTURE(Darkroom, "a bolt lights the corridor that it flies down") {
    build_dark_corridor();
    game.run("global.mode play; blaster.speed 1; +fire; -fire");
    const Image picture = game.screenshot();
    CHECK(picture.at(20, 120).b > 80);
    CHECK(picture.at(160, 230).b > 80);
    game.run("wait 3.2");
    CHECK(game.screenshot().at(20, 120).b == 0);
}

TEST_CASE_FIXTURE(Darkroom, "another player has a red outline that walls hide") {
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

TEST_CASE_FIXTURE(Darkroom, "a sealed lamp changes no pixel outside even where walls meet only at an edge") {
    game.run("level.ambient #202020; edit.fill -20 -1 -20 20 9 20 stone; edit.fill -19 0 -19 19 8 19 air");
    game.run(
        "edit.fill -2 0 -1 2 2 1 brick; edit.fill -1 0 -2 1 2 2 brick; edit.fill -1 3 -1 1 3 1 brick; "
        "edit.fill -1 0 -1 1 2 1 air");
    for (const char* view : {"5 2 5 -45 -25", "-5 0 -4 130 0", "0.5 6 0.5 0 -89"}) {
        game.run(fmt::format("char.teleport {}; edit.set 0 1 0 air", view));
        const Image dark = game.screenshot();
        game.run("edit.set 0 1 0 lamp_large");
        CHECK(dark.pixels == game.screenshot().pixels);
    }
    const Image sealed = game.screenshot();
    game.run("edit.set 1 3 1 air");
    CHECK(sealed.pixels != game.screenshot().pixels);
}

TEST_CASE_FIXTURE(Darkroom, "no background shows in a thousand views from inside a sealed room") {
    // Unlit walls are black and the sky is not. Mixed kinds cut the walls into quads with many T-junctions.
    Dice dice(31);
    game.run("level.sky day; edit.fill 1985 -1 -21 2026 4 20 stone");
    for (int patch = 0; patch < 400; ++patch) {
        const glm::ivec3 at = dice.cell({{1985, -1, -21}, {2020, 3, 14}});
        const glm::ivec3 to = at + dice.cell({glm::ivec3(0), {8, 2, 8}});
        game.send(fmt::format("edit.fill {} {} {} {} {} {} {}", at.x, at.y, at.z, to.x, to.y, to.z,
                              patch % 2 == 0 ? "brick" : "plain"));
    }
    game.run("edit.fill 1986 0 -20 2025 1 19 air");
    std::ptrdiff_t pinholes = 0;
    for (int view = 0; view < 1000; ++view) {
        const glm::dvec3 feet = dice.point(19) * glm::dvec3(1, 0.044, 1) + glm::dvec3(2006, -0.62, 0);
        if (view % 10 == 0) game.run(fmt::format("char.teleport {} {} {}", feet.x, feet.y, feet.z));
        game.run(fmt::format("char.look {} {}", dice.real(0, 360), dice.real(-30, 30)));
        pinholes +=
            std::ranges::count_if(game.screenshot().pixels, [](glm::u8vec4 pixel) { return pixel.b > 0; });
    }
    CHECK(pinholes == 0);
    game.run("edit.fill 2006 2 0 2006 4 0 air; char.teleport 2006.5 0 0.5 0 90");
    CHECK(mean_colour(game.screenshot()).b > 0);
}

TEST_CASE_FIXTURE(Darkroom, "no kind of culling changes the picture") {
    // Inside a box, because the sky moves.
    game.run(
        "level.load arena; edit.fill -70 -20 -70 70 -20 70 stone; edit.fill -70 60 -70 70 60 70 stone; "
        "render.distance 300");
    for (const char* wall :
         {"-70 -20 -70 -70 60 70", "70 -20 -70 70 60 70", "-70 -20 -70 70 60 -70", "-70 -20 70 70 60 70"})
        game.run(fmt::format("edit.fill {} stone", wall));
    Dice dice(32);
    for (int view = 0; view < 25; ++view) {
        const std::string place =
            fmt::format("char.teleport {} {} {} {} {}", dice.real(-35, 35), dice.real(0, 14),
                        dice.real(-35, 35), dice.real(0, 360), dice.real(-50, 30));
        game.run(place);
        const Image culled = game.screenshot();
        for (const char* kind : {"cull.occlusion", "cull.facing", "cull.frustum"}) {
            game.run(fmt::format("{} off", kind));
            CHECK_MESSAGE((game.screenshot().pixels == culled.pixels), kind, " at ", place);
        }
        game.run("cull.occlusion on; cull.facing on; cull.frustum on");
    }
}

TEST_CASE_FIXTURE(Darkroom, "each picture variable and overlay changes the picture and back") {
    game.run(
        "edit.fill -9 -1 -40 9 6 2 brick; edit.fill -8 0 -39 8 5 1 air; edit.set 0 5 -9 lamp_large; "
        "char.teleport 0.5 0 0.5 10 -20; render.quality low");
    const Image plain = game.screenshot();
    for (const std::string change :
         {"render.fov 50", "render.distance 16", "render.scale 0.5", "render.quality medium",
          "hud.visible on", "show.fps on", "show.chunks on", "show.wireframe on", "show.light on",
          "show.colliders on"}) {
        const std::string old_value = game.run(change.substr(0, change.find(' ')));
        game.run(change);
        CHECK_MESSAGE((game.screenshot().pixels != plain.pixels), change);
        game.run(old_value);
        CHECK_MESSAGE((game.screenshot().pixels == plain.pixels), change);
    }
}

TEST_CASE_FIXTURE(Darkroom, "perf.report counts from perf.reset and shows the frame cap") {
    game.run("render.maxfps 20; wait 0.5; perf.reset; wait 0.5");
    const Json report = game.query("perf.report");
    CHECK(report["seconds"] >= 0.5);
    CHECK(report["frame_ms"]["p50"] > 49);
    CHECK(report["tick_ms"]["p99"] > 0);
    CHECK(report["bytes_in"] > 100);
    CHECK(report["bytes_out"] > 100);
    CHECK(game.query("perf.reset; perf.report")["bytes_in"] < report["bytes_in"]);
}

TEST_CASE_FIXTURE(Darkroom, "daylight fog stays out of a sealed hall and a long tunnel") {
    game.run(
        "level.sky day; render.distance 32; edit.fill -2 -1 -200 2 4 2 stone; edit.fill -1 0 -199 1 3 1 air; "
        "char.teleport 0.5 0 0.5 3 0");
    CHECK(mean_colour(game.screenshot()) == glm::dvec3(0));
    game.run("edit.fill -41 -1 -81 41 21 2 stone; edit.fill -40 0 -80 40 20 1 air; char.teleport 0.5 0 0.5");
    CHECK(mean_colour(game.screenshot()) == glm::dvec3(0));
    game.run("edit.fill -41 -1 -81 41 21 -25 air");
    CHECK(game.screenshot().at(160, 100).b > 200);
}

TEST_CASE_FIXTURE(Darkroom, "near glass tints far glass from either side") {
    game.run(
        "level.ambient #ffffff; edit.fill 0 0 0 5 5 0 glass #ff0000; edit.fill 0 0 2 5 5 2 glass #00ff00; "
        "render.fov 20; char.teleport 3 1.38 6 0 0");
    const auto green_over_red = [&] {
        const glm::u8vec4 where_frames_cross = game.screenshot().at(160, 120);
        return where_frames_cross.g - where_frames_cross.r;
    };
    CHECK(green_over_red() > 50);
    game.run("char.teleport 3 1.38 -3 180 0");
    CHECK(green_over_red() < -50);
}

TEST_CASE_FIXTURE(Darkroom, "an enemy in the dark has no outline until they are lit or fire") {
    build_dark_corridor();
    game.run(
        "edit.item 1 0 1 health; global.mode play; match.protection 0; match.restart; blaster.damage 0; "
        "render.fov 30; char.teleport 0.5 0 0.5 0 0");
    Scripted guest(game_command(data.path(), {"--headless", "--connect", game.address()}));
    const auto is_outlined = [&] {
        return std::ranges::any_of(game.screenshot().pixels,
                                   [](glm::u8vec4 pixel) { return pixel == glm::u8vec4(255, 20, 15, 255); });
    };
    game.run("player.teleport player2 0.5 0 -14.5 0 0; wait 0.3");
    CHECK(mean_colour(game.screenshot()) == glm::dvec3(0));
    guest.run("+fire");
    CHECK(eventually(is_outlined));
    guest.run("-fire");
    CHECK(eventually([&] { return !is_outlined(); }));
    guest.run("char.look 0 -90; +flare; -flare");
    CHECK(eventually(is_outlined));
}

}  // namespace
}  // namespace cinder
