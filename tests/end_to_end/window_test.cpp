#include "tests/support/process.hpp"

namespace cinder {
namespace {

// The real window on a display of the test's own, driven by keys and mouse.
struct Desktop {
    TemporaryFolder data;
    Process display_server{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x480x24"}};
    std::string display = "DISPLAY=:" + must(display_server.read_line());
    Scripted game{game_command(data.path(), {"--create", "--size", "640x480"}, {display})};

    Desktop() {
        game.run("char.teleport 0.5 0 4.5 0 0");
        game.screenshot();
    }

    void xdotool(Words words) {
        words.insert(words.begin(), {display, "xdotool"});
        REQUIRE(Process(words).finish() == 0);
        game.run("wait 0.15");
    }
    bool becomes(const std::string& query, const std::string& key, const Json& value) {
        return eventually([&] { return game.query(query)[key] == value; });
    }
    double position(int axis) { return game.player("player")["position"][axis].get<double>(); }
};

TEST_CASE_FIXTURE(Desktop, "keys and mouse build and save and play") {
    game.run("char.look 0 -35");
    xdotool({"key", "2", "click", "3"});
    CHECK(becomes("world.block 0 0 2", "block", "brick"));
    xdotool({"click", "1"});
    CHECK(becomes("world.block 0 0 2", "block", "air"));
    xdotool({"key", "q", "5", "click", "3"});
    CHECK(becomes("world.block 0 0 2", "tint", "#ff3018"));

    game.run("char.look 180 -35");
    xdotool({"click", "2", "click", "3"});
    CHECK(becomes("world.block 0 0 6", "tint", "#a8a4a0"));
    xdotool({"key", "ctrl+s"});
    CHECK(eventually([&] { return file_exists(data / "levels/untitled.cblevel"); }));

    xdotool({"key", "F2"});
    CHECK(becomes("status", "mode", "play"));
    xdotool(
        {"mousemove_relative", "--", "-300", "0", "mousemove_relative", "--", "-300", "0", "keydown", "w"});
    CHECK(eventually([&] { return position(0) > 4; }));
}

TEST_CASE_FIXTURE(Desktop, "the console takes the keys and completes and remembers") {
    const double z = position(2);
    xdotool({"key", "grave"});
    xdotool({"type", "jumpp\t= 2\rwwwwww\r"});
    CHECK(eventually([&] { return game.run("char.jumppow") == "char.jumppow = 2"; }));
    CHECK(position(2) == z);

    const Image picture = game.screenshot();
    CHECK(std::ranges::count(picture.pixels, true, [](glm::u8vec4 pixel) {
              return pixel.g > 180 && pixel.r < 130 && pixel.b < 140;
          }) > 30);
    CHECK(std::ranges::count(picture.pixels, true, [](glm::u8vec4 pixel) {
              return pixel.r > 200 && pixel.g < 100 && pixel.b < 100;
          }) > 30);

    xdotool({"key", "Up", "Up", "BackSpace", "3", "Return"});
    CHECK(eventually([&] { return game.run("char.jumppow") == "char.jumppow = 3"; }));
    xdotool({"key", "Escape", "F12"});
    CHECK(eventually([&] { return file_exists(data / "screenshots/shot-0001.png"); }));
    xdotool({"key", "Escape"});
    Process({display, "xdotool", "key", "ctrl+q"}).finish();
    CHECK(game.finish() == 0);
}

}  // namespace
}  // namespace cinder
