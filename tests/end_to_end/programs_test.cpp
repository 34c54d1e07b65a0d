#include <csignal>
#include <fstream>

#include "engine/core/system.hpp"
#include "engine/net/host.hpp"
#include "tests/support/process.hpp"

namespace cinder {
namespace {

TEST_CASE_FIXTURE(TemporaryFolder, "help and version succeed and wrong usage gives status 2") {
    for (const bool is_game : {true, false}) {
        const auto command = [&](const Words& arguments) {
            return is_game ? game_command(path(), arguments) : server_command(path(), arguments);
        };
        Process help(command({"--help"}));
        CHECK(help.finish() == 0);
        CHECK_MENTIONS(help.output(), "--data-dir");
        CHECK(Process(command({"--version"})).finish() == 0);
        for (const Words& wrong :
             {Words{"--nonsense"}, Words{"--port", "70000"}, Words{"--size", "big"}, Words{"one", "two"}}) {
            Process process(command(wrong));
            CHECK(process.finish() == 2);
            CHECK_MENTIONS(process.log(), "error: ");
            CHECK(process.output().empty());
        }
    }
}

TEST_CASE_FIXTURE(TemporaryFolder, "scripts run in order and go on after an error and then give status 1") {
    write_text(*this / "script.cfg",
               "\xef\xbb\xbf# a comment\r\necho two\r\nchar.jumppow = fast\r\nCHAR.JUMPPOW");
    const Words arguments = {
        "-c", "echo one", "--exec", *this / "script.cfg", "-c", "echo three; quit; echo four"};
    Words headless = game_command(path(), arguments);
    headless.insert(headless.end(), {"--headless", "arena"});
    for (const Words& command : {server_command(path(), arguments), headless}) {
        Process process(command);
        CHECK(process.finish() == 1);
        CHECK(process.output() == fmt::format("one\ntwo\nerror: {} line 3: char.jumppow must be a number "
                                              "from 0 to 10, not \"fast\"\nchar.jumppow = 1\nthree\n",
                                              *this / "script.cfg"));
    }
}

TEST_CASE_FIXTURE(TemporaryFolder, "the end of input does not end a program and a signal does so cleanly") {
    for (const int signal : {SIGINT, SIGTERM}) {
        for (const Words& command : {server_command(path(), {}), game_command(path(), {"--headless"})}) {
            Words with_tail = command;
            with_tail.insert(with_tail.end(), {"--exec", "-", "-c", "wait 0.2; echo still here"});
            Process process(with_tail);
            process.end_input();
            CHECK(process.read_line() == "still here");
            process.signal(signal);
            CHECK(process.finish() == 0);
        }
    }
}

TEST_CASE_FIXTURE(TemporaryFolder, "the queries answer as documented") {
    Scripted server(server_command(path(), {"--create"}));
    server.run("level.new empty; edit.fill -5 -1 -5 5 -1 5 stone #102030; edit.set 0 3 0 lamp #ff0000");
    CHECK(server.query("world.block -5 -1 5") == Json{{"block", "stone"}, {"tint", "#102030"}});
    CHECK(server.query("world.block 0 0 0") == Json{{"block", "air"}, {"tint", "#ffffff"}});
    CHECK(server.query("world.trace -2.5 4 0.5 0 -9 0") ==
          Json{{"hit", true}, {"block", {-3, -1, 0}}, {"normal", {0, 1, 0}}, {"distance", 4}});
    CHECK(server.query("world.trace -2.5 4 0.5 0 9 0") == Json{{"hit", false}});
    const Json light = server.query("world.light 3 3 4");
    CHECK(light["lamp"][0].get<double>() == doctest::Approx(1 - std::exp(-2 * 4.0 / 9)).epsilon(0.005));
    CHECK(light["lamp"][1] == 0);
    CHECK(light["sky"] == 1);
    CHECK(server.query("world.light 0 -2 0")["sky"] == 10.0 / 16);
    CHECK(server.query("status")["mode"] == "create");
}

TEST_CASE_FIXTURE(TemporaryFolder, "an edit past a limit is refused by name and changes nothing") {
    Scripted server(server_command(path(), {"--create"}));
    const Json hash = server.query("world.hash");
    CHECK_MENTIONS(server.ask("edit.set 2048 0 0 stone"), "-2048 to 2047");
    CHECK_MENTIONS(server.ask("edit.set 0 -99999999999999 0 stone"), "-2048 to 2047");
    CHECK_MENTIONS(server.ask("edit.fill 0 0 0 400 399 399 stone"), "64 million");
    CHECK_MENTIONS(server.ask("edit.fill 0 0 0 99 99 99 lamp"), "200000 lamps");
    CHECK_MENTIONS(server.ask("edit.set 0 0 0 cheese"), "no block named \"cheese\"");
    CHECK_MENTIONS(server.ask(std::string(5000, 'x')), "4096 bytes");
    CHECK(server.query("world.hash") == hash);
}

TEST_CASE_FIXTURE(TemporaryFolder, "a saved room opens again and a damaged file loses nothing") {
    Scripted builder(game_command(path(), {"--headless", "--create"}));
    builder.run("edit.fill 0 0 0 3 3 3 brick #336699; level.save \"my room\"");
    const Json hash = builder.query("world.hash");
    CHECK(Scripted(server_command(path(), {"my room"})).query("world.hash") == hash);

    const Bytes file = must(read_file(*this / "levels/my room.cblevel"));
    must(write_file_safely(*this / "cut.cblevel", ByteView(file).first(file.size() - 3)));
    write_text(*this / "cut.vxl", "\x01");
    for (const std::string& damaged : {*this / "cut.cblevel", *this / "cut.vxl"}) {
        CHECK_MENTIONS(builder.ask("level.load " + damaged), "cut off");
        Process game(game_command(path(), {"--headless", damaged}));
        CHECK(game.finish() == 1);
        CHECK_MENTIONS(game.log(), "cut off");
    }
    CHECK(builder.query("world.hash") == hash);
}

TEST_CASE("unsaved work survives a signal and a kill") {
    for (const int signal : {SIGTERM, SIGKILL}) {
        const TemporaryFolder data;
        Scripted first(server_command(data.path(), {"--create"}));
        first.run("edit.set 1 2 3 brick");
        const Json hash = first.query("world.hash");
        if (signal == SIGKILL)
            REQUIRE(eventually([&] { return !list_files(data / "recovery", ".journal").empty(); }));
        first.signal(signal);
        first.finish();

        Scripted second(server_command(data.path(), {}));
        second.run("level.recover");
        CHECK(second.query("world.hash") == hash);
    }
}

TEST_CASE_FIXTURE(TemporaryFolder, "a busy port and a missing display each say so") {
    const auto squatter = must(Host::listen(loopback_address(0), 1, 1));
    Process server(server_command(path(), {"--port", std::to_string(squatter->address().port)}));
    CHECK(server.finish() == 1);
    CHECK_MENTIONS(server.log(), "the port is in use");

    Process game(game_command(path(), {}));
    CHECK(game.finish() == 1);
    CHECK_MENTIONS(game.log(), "no display");
}

TEST_CASE_FIXTURE(TemporaryFolder, "an unreachable host says so and the present game goes on") {
    const auto never_answers = must(Host::listen(loopback_address(0), 1, 1));
    const std::string address = never_answers->address().text();
    Process joiner(game_command(path(), {"--headless", "--connect", address}));
    Scripted builder(game_command(path(), {"--headless", "--create"}));
    builder.run("edit.set 0 9 0 brick");
    CHECK(builder.ask("global.connect = " + address) == "error: no server answers at " + address);
    CHECK(builder.query("world.block 0 9 0")["block"] == "brick");
    CHECK(joiner.finish() == 1);
    CHECK_MENTIONS(joiner.log(), "no server answers");
}

TEST_CASE_FIXTURE(TemporaryFolder, "a solo game listens on loopback alone") {
    const auto udp_sockets = [](std::uint16_t port) {
        std::ifstream table("/proc/net/udp");
        std::string found;
        for (std::string word; table >> word;)
            found += word.ends_with(fmt::format(":{:04X}", port)) ? word.substr(0, 8) : "";
        return found;
    };
    const std::uint16_t port = must(Host::listen(loopback_address(0), 1, 1))->address().port;
    const Scripted game(game_command(path(), {"arena", "--headless", "--port", std::to_string(port)}));
    CHECK(udp_sockets(port) == "0100007F");
}

TEST_CASE_FIXTURE(TemporaryFolder, "a setting is kept for the next run and a rule is not") {
    Scripted(game_command(path(), {"--headless", "arena"}))
        .run("player.name \"Zoë Z\"; render.fov 90; char.jumppow 3");
    Scripted game(game_command(path(), {"--headless", "arena"}));
    CHECK(game.run("render.fov; char.jumppow") == "render.fov = 90\nchar.jumppow = 1");
    CHECK(game.player("Zoë Z").is_object());
}

TEST_CASE_FIXTURE(TemporaryFolder, "each shipped level is what its source builds") {
    for (const Path& shipped : list_files(shipped_folder() / "levels", ".cblevel")) {
        const std::string name = shipped.stem();
        Process source({"python3", "-B", shipped_folder() / "assets/sources/levels" / (name + ".py")});
        REQUIRE(source.finish() == 0);
        write_text(*this / "script", source.output() + "level.save; quit");
        REQUIRE(Process(server_command(path(), {"--create", "--exec", *this / "script"})).finish() == 0);
        const TemporaryFolder fresh;
        CHECK_MESSAGE(
            Scripted(server_command(path(), {*this / ("levels/" + name + ".cblevel")})).query("world.hash") ==
                Scripted(server_command(fresh.path(), {name})).query("world.hash"),
            name);
    }
}

TEST_CASE_FIXTURE(TemporaryFolder, "work can be got out of a data folder that cannot be written") {
    write_text(*this / "data", "a file in the folder's place");
    Scripted game(game_command(*this / "data", {"--headless", "--create"}, {"TMPDIR=" + path().string()}));
    game.run("edit.set 0 9 0 brick; level.export " + *this / "copy.cblevel");
    CHECK_MENTIONS(game.ask("level.load arena"), "cannot be kept");
    game.run("level.discard; level.load " + *this / "copy.cblevel" + "; edit.set 0 10 0 brick");
    CHECK(game.query("world.block 0 9 0")["block"] == "brick");
    game.send("quit");
    CHECK(game.finish() == 1);
    CHECK(list_files(path(), ".cblevel").size() == 2);
}

TEST_CASE_FIXTURE(TemporaryFolder, "a damaged save of the arena does not keep the game from starting") {
    write_text(*this / "levels/arena.cblevel", "CBLEV");
    Scripted server(server_command(path(), {}));
    CHECK(server.query("status")["level"] == "arena");
    CHECK_MENTIONS(server.log(), "cut off");
}

TEST_CASE_FIXTURE(TemporaryFolder, "after leaving a game one can start another") {
    Scripted game(game_command(path(), {"--headless", "arena"}));
    CHECK_MENTIONS(game.ask("char.jumpow 2"), "did you mean char.jumppow?");
    game.run("global.disconnect");
    CHECK_MENTIONS(game.ask("char.jumppow 2"), "only in a game");
    game.run("level.new; edit.set 0 9 0 brick");
}

TEST_CASE("the benchmark program prints one object for each name and refuses other names") {
    Process bench({program_path("cinderblock-bench"), "light/rooms", "mesh/level", "--level",
                   shipped_folder() / "levels" / "arena.cblevel", "--json"});
    for (const char* name : {"mesh/level", "light/rooms"}) {
        const Json line = Json::parse(must(bench.read_line()));
        CHECK(line["name"] == name);
        CHECK(line["ours"] > 0);
        CHECK(line["peer"] > 0);
    }
    CHECK(bench.finish() == 0);
    CHECK(Process({program_path("cinderblock-bench"), "sound"}).finish() == 2);
}

}  // namespace
}  // namespace cinder
