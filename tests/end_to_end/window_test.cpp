#include "tests/support/file_drop.hpp"
#include "tests/support/network_space.hpp"
#include "tests/support/process.hpp"

namespace cinder {
namespace {

// The real window on a display of the test's own, driven by keys and mouse.
struct Desktop {
    TemporaryFolder data;
    Process display_server{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x480x24"}};
    std::string display = "DISPLAY=:" + must(display_server.read_line());
    Scripted game{game_command(
        data.path(), {"--create", "--size", "640x480", "--bind", "127.0.0.1", "--port", "0"}, {display})};

    Desktop() {
        game.run("char.teleport 0.5 0 4.5 0 0");
        game.screenshot();
    }

    void xdotool(Words words) {
        words.insert(words.begin(), {display, "xdotool"});
        REQUIRE(Process(words).finish() == 0);
        game.run("wait 0.15");
    }
    void drop(const Path& file) {
        Process search({display, "xdotool", "search", "--name", "Cinderblock"});
        REQUIRE(drop_file(display.substr(display.find(':')), std::stoull(must(search.read_line())), file));
        game.run("wait 0.3");
    }
    void click(int x, int y) {
        xdotool({"mousemove", std::to_string(x), std::to_string(y), "sleep", "0.1", "mousedown", "1", "sleep",
                 "0.1", "mouseup", "1"});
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

TEST_CASE_FIXTURE(Desktop, "chat is typed as text and the host's F2 asks first when guests play") {
    game.run("global.mode play");
    const std::string address =
        game.run("global.host").substr(std::string_view("others can join at ").size());
    Scripted guest(game_command(data.path(), {"--headless", "--connect", address}));
    xdotool({"key", "t"});
    xdotool({"type", "hi; quit\r"});
    CHECK(eventually([&] { return guest.log().find("player: hi; quit") != std::string::npos; }));
    xdotool({"key", "F2"});
    CHECK(guest.query("wait 0.3; status")["mode"] == "play");
    xdotool({"key", "F2"});
    CHECK(becomes("status", "mode", "create"));
}

TEST_CASE_FIXTURE(TemporaryFolder, "hosting takes two clicks and joining takes two") {
    if (!NetworkSpace::can_be_made()) return;
    const NetworkSpace hosts;
    const NetworkSpace guests(&hosts);
    hosts.wire_to(guests, "10.1.0");
    struct Seat {
        Process display_server{
            {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x720x24"}};
        std::string display = "DISPLAY=:" + must(display_server.read_line());
        Scripted game;

        Seat(const NetworkSpace& space, const Path& data)
            : game(space.inside(game_command(data, {}, {display}))) {}
        void click(const char* x, const char* y) {
            game.screenshot();
            REQUIRE(Process({display, "xdotool", "mousemove", x, y, "sleep", "0.3", "mousedown", "1", "sleep",
                             "0.2", "mouseup", "1", "sleep", "1"})
                        .finish() == 0);
        }
    };
    Seat host(hosts, path());
    host.click("225", "352");
    host.click("850", "582");
    REQUIRE(eventually([&] { return host.game.query("status")["connected"] == true; }));
    Seat guest(guests, path());
    guest.click("415", "352");
    guest.click("400", "228");
    CHECK(eventually([&] { return guest.game.query("status")["players"].size() == 2; }));
}

TEST_CASE_FIXTURE(Desktop, "a tool is drawn with the mouse and its work is asked about at the end") {
    const auto click_at = [&](const char* look) {
        game.run(fmt::format("char.look {}", look));
        xdotool({"click", "3"});
    };
    const std::string before = game.run("world.hash");
    xdotool({"key", "2", "f"});
    for (const char* look : {"-27 -20", "27 -20", "27 2"}) click_at(look);
    CHECK(becomes("world.block -2 1 0", "block", "brick"));
    CHECK(becomes("world.block 2 1 0", "block", "brick"));
    xdotool({"key", "ctrl+z"});
    CHECK(eventually([&] { return game.run("world.hash") == before; }));

    xdotool({"key", "Escape", "ctrl+q"});
    game.screenshot();
    Process({display, "xdotool", "key", "Return"}).finish();
    CHECK(game.finish() == 0);
    CHECK(file_exists(data / "levels/untitled.cblevel"));
}

TEST_CASE_FIXTURE(Desktop, "a bound key runs its line and the wheel moves a pinned slider") {
    game.run(
        R"(global.mode play; alias +go "+forward; char.speed 9"; alias -go -forward; bind j +go; tweak char.jumppow)");
    xdotool({"keydown", "j", "sleep", "0.3", "keyup", "j", "click", "4", "click", "4", "sleep", "0.5"});
    const double z = position(2);
    CHECK(z < 4);
    CHECK(game.run("wait 0.3; char.jumppow; char.speed") == "char.jumppow = 1.2\nchar.speed = 9");
    CHECK(position(2) == z);

    xdotool({"key", "F1"});
    game.run("+back; wait 0.3");
    CHECK(position(2) == z);
    xdotool({"key", "F1"});
    CHECK(eventually([&] { return position(2) > z; }));
}

TEST_CASE_FIXTURE(Desktop, "on any layout the console's key opens it and types nothing") {
    for (const char* layout : {"us", "de", "fr", "br", "ru"}) {
        CAPTURE(layout);
        game.run("char.jumppow 1");
        REQUIRE(Process({display, "setxkbmap", layout}).finish() == 0);
        xdotool({"key", "49"});
        REQUIRE(Process({display, "setxkbmap", "us"}).finish() == 0);
        xdotool({"sleep", "0.2", "type", "char.jumppow 2\r"});
        CHECK(eventually([&] { return game.run("char.jumppow") == "char.jumppow = 2"; }));
        xdotool({"key", "Escape"});
    }
}

TEST_CASE_FIXTURE(Desktop, "a dropped file becomes a paste or opens") {
    const Path model = data / "Zoë's 100% post.vox";
    game.run(
        "level.new empty; edit.fill 0 0 0 0 4 0 plain #ff0000; level.save post; level.new; level.save room");
    REQUIRE(Process({program_path("cinderblock-level"), "convert", data / "levels/post.cblevel", model})
                .finish() == 0);

    drop(model);
    click(450, 270);
    game.run("char.teleport 0.5 0 4.5 0 -35; wait 0.3");
    xdotool({"click", "3"});
    CHECK(becomes("world.block 0 4 2", "tint", "#ff0000"));

    game.run("level.save; global.mode play");
    drop(model);
    CHECK(eventually([&] { return game.query("status")["level"].get<std::string>().starts_with("Zoë"); }));
}

TEST_CASE_FIXTURE(Desktop, "a password that goes by way of an alias is not kept") {
    game.run(R"(alias go global.connect; alias home "go 127.0.0.1:9 // next door")");
    CHECK(game.ask(R"(bind k "home sesame")").starts_with("error:"));
    CHECK(game.ask(R"(alias again "go 127.0.0.1:9 sesame")").starts_with("error:"));
    xdotool({"key", "grave"});
    xdotool({"type", "alias in admin.login; in sesame\r"});
    xdotool({"type", "in sesame\r"});
    xdotool({"type", "home \"sesame\r"});
    xdotool({"type", "echo done\r"});
    const auto history = [&] { return read_text_file(data / "history.txt").value_or(""); };
    CHECK(eventually([&] { return history() == "echo done\n"; }));
    CHECK(must(read_text_file(data / "settings.cfg")).find("sesame") == std::string::npos);
}

}  // namespace
}  // namespace cinder
