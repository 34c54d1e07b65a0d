#include <csignal>

#include "tests/support/process.hpp"

namespace cinder {
namespace {

TEST_CASE("a server that is killed leaves a replay that plays up to the cut") {
    const TemporaryFolder data;
    Scripted server(server_command(data.path(), {"arena", "--bots", "4"}));
    server.run("sim.timescale 4; replay.record crash; wait 1.5; match.pause; wait 1.2");
    const Json last = server.query("status")["players"];
    const Json hash = server.query("world.hash");
    server.signal(SIGKILL);
    server.finish();

    Scripted game(game_command(data.path(), {"--headless", "--replay", "crash"}));
    game.run("replay.pause on; replay.seek 1:00");
    CHECK(game.query("replay.status")["seconds"] > 6);
    CHECK(game.query("status")["players"] == last);
    CHECK(game.query("world.hash") == hash);
    CHECK_MENTIONS(game.ask("replay.seek soon"), "like 90 or 1:30");
    CHECK_MENTIONS(game.ask("replay.record again"), "not in a game");
    game.run("replay.stop");
    CHECK(game.query("status")["connected"] == false);
    CHECK(Process(game_command(data.path(), {"--headless", "--replay", "nothing"})).finish() == 1);
}

TEST_CASE("a scene is staged from the console and comes out as frames") {
    const TemporaryFolder data;
    Scripted game(
        game_command(data.path(), {"--create", "--size", "160x120"}, {"SDL_VIDEODRIVER=offscreen"}));
    game.run(
        "render.quality low; director.new; char.teleport 0.5 0 4 0 0; director.add Ada; director.record; "
        "+forward; wait 0.6; -forward; director.record");
    CHECK(game.player("Ada")["position"][2] < 2);
    game.run(
        "replay.seek 0; char.teleport 5 1 0 270 0; director.key; replay.seek 1; char.teleport 5 3 3 270 -20; "
        "director.key; director.export film");
    CHECK(file_exists(data / "replays/scene.cbscene"));

    game.run("replay.play film; replay.pause on; replay.seek 0");
    CHECK(game.query("replay.status")["camera"] == "path");
    CHECK_MENTIONS(game.run("replay.frames 10"), "wrote 10 of 10 frames");
    const std::vector<Path> frames = list_files(data / "replays/frames/film", ".png");
    REQUIRE(frames.size() == 10);
    CHECK(must(load_png(frames[4])).pixels != must(load_png(frames[5])).pixels);
}

TEST_CASE("a fight plays behind the main menu") {
    const TemporaryFolder data;
    Scripted game(game_command(data.path(), {"--size", "320x240"}, {"SDL_VIDEODRIVER=offscreen"}));
    game.screenshot();
    CHECK(game.query("render.counts")["quads"] > 100);
    CHECK(eventually([&] { return game.query("render.counts")["figures"] > 1; }));
    CHECK(game.query("status")["connected"] == false);
}

}  // namespace

}  // namespace cinder
