#include "tests/support/process.hpp"

namespace cinder {
namespace {

struct Lan {
    TemporaryFolder data;
    Scripted server{server_command(
        data.path(),
        {"--create", "-c", "level.new empty; edit.fill -30 -1 -30 30 -1 30 stone; match.protection 0"})};
    Scripted ann{guest("ann")};
    Scripted bob{guest("bob")};

    Words guest(const std::string& name) {
        return game_command(data.path(), {"--headless", "--connect", server.address(), "--name", name});
    }
};

TEST_CASE_FIXTURE(Lan, "one player kills the other in the open and cannot through a wall") {
    server.run("edit.fill 5 0 -9 5 4 -1 stone; global.mode = play");
    server.run("player.teleport ann 0.5 0 -4.5 90 0; player.teleport bob 10.5 0 -4.5");
    ann.run("wait 0.3; +fire; wait 1.5; -fire");
    CHECK(server.player("bob")["health"] == 100);

    server.run("player.teleport ann 0.5 0 4.5; player.teleport bob 10.5 0 4.5");
    ann.run("+fire");
    CHECK(eventually([&] { return bob.player("bob")["deaths"] == 1; }));
    CHECK(eventually([&] { return ann.player("ann")["kills"] == 1; }));
    ann.run("-fire");
    CHECK(eventually([&] { return bob.player("bob")["health"] == 100; }));
}

TEST_CASE_FIXTURE(Lan, "a block that one places appears for the other and for a late joiner") {
    ann.run("edit.set -7 2 9 brick #abcdef");
    const Json placed = {{"block", "brick"}, {"tint", "#abcdef"}};
    CHECK(ann.query("world.block -7 2 9") == placed);
    CHECK(server.query("world.block -7 2 9") == placed);
    CHECK(eventually([&] { return bob.query("world.block -7 2 9") == placed; }));

    const TemporaryFolder own_data;
    Scripted late(game_command(own_data.path(), {"--headless", "--name", "late"}));
    late.run("global.connect = " + server.address());
    CHECK(late.query("world.hash") == server.query("world.hash"));
    CHECK(late.query("status")["players"].size() == 3);
    late.run("global.disconnect");
    CHECK(late.query("status")["connected"] == false);
}

TEST_CASE_FIXTURE(Lan, "guests are told when the server stops") {
    server.send("quit");
    CHECK(server.finish() == 0);
    CHECK(eventually([&] { return ann.query("status")["connected"] == false; }));
    CHECK_MENTIONS(ann.log(), "the server has stopped");
}

TEST_CASE_FIXTURE(TemporaryFolder,
                  "the host changes a rule and a guest jumps higher with no wrong predictions") {
    Scripted host(game_command(
        path(), {"--headless", "--host", "--bind", "127.0.0.1", "--port", "0", "--name", "host"}));
    Scripted guest(game_command(path(), {"--headless", "--connect", host.address(), "--name", "guest"}));
    const auto jump_height = [&] {
        host.run("player.teleport guest -7.5 0 0.5; wait 0.3");
        guest.run("+jump; -jump");
        double highest = 0;
        for (int sample = 0; sample < 70; ++sample, guest.run("wait 0.015"))
            highest = std::max(highest, guest.player("guest")["position"][1].get<double>());
        return highest;
    };
    CHECK(jump_height() == doctest::Approx(1.3).epsilon(0.1));
    CHECK_MENTIONS(guest.ask("char.jumppow = 2"), "error: only the host");
    host.run("char.jumppow = 2");
    CHECK(jump_height() == doctest::Approx(5.2).epsilon(0.1));
    CHECK(guest.query("status")["corrections"] == 0);
}

}  // namespace
}  // namespace cinder
