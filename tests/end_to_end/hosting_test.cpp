#include <csignal>
#include <regex>
#include <thread>

#include "engine/core/log.hpp"
#include "engine/core/system.hpp"
#include "engine/net/host.hpp"
#include "tests/support/network_space.hpp"

namespace cinder {
namespace {

std::ptrdiff_t mentions(const std::string& text, const std::string& pattern) {
    const std::regex wanted(pattern);
    return std::distance(std::sregex_iterator(text.begin(), text.end(), wanted), std::sregex_iterator());
}

TEST_CASE_FIXTURE(TemporaryFolder,
                  "each server is listed once across two networks with no route and a busy port") {
    if (!NetworkSpace::can_be_made()) return;
    const NetworkSpace hosts;
    const NetworkSpace guests(&hosts);
    hosts.wire_to(guests, "10.1.0");
    hosts.wire_to(guests, "10.2.0");

    Scripted dedicated(hosts.inside({program_path("cinderblock-server"), "--data-dir", path(), "-c",
                                     "server.name 李's den; server.password x"}));
    Scripted odd_port(hosts.inside(
        {program_path("cinderblock-server"), "--data-dir", path(), "--port", "40000", "--bind", "10.2.0.1"}));
    Scripted hidden(hosts.inside(server_command(path(), {"-c", "server.name hidden"})));
    Scripted host(hosts.inside(game_command(path(), {"--headless", "--create", "--name", "Zoë"})));
    Scripted guest(guests.inside(game_command(path(), {"--headless"})));
    CHECK(mentions(guest.run("net.search"), "players") == 2);

    host.run("edit.set 0 9 0 brick");
    CHECK(host.run("global.host") == "others can join at 10.1.0.1:28471 or 10.2.0.1:28471");
    const std::string listed = guest.run("net.search");
    CHECK(mentions(listed, "players") == 3);
    CHECK(mentions(listed, ":28470 +李's den: arena, play, 0/64 players, \\d+ ms, locked") == 1);
    CHECK(mentions(listed, ":28471 +Zoë's game: untitled, create, 1/64") == 1);
    CHECK(mentions(listed, "10.2.0.1:40000") == 1);
    CHECK(mentions(host.run("net.search"), "players") == 4);

    guest.run("global.connect 10.2.0.1:28471");
    CHECK(guest.query("world.block 0 9 0")["block"] == "brick");
    host.send("quit");
    CHECK(eventually([&] { return guest.log().find("the host has left") != std::string::npos; }));

    Scripted second_host(hosts.inside(game_command(path(), {"--headless", "--host", "--create"})));
    CHECK(second_host.query("status")["level"] == "untitled");
    CHECK_MENTIONS(guest.ask("global.connect 10.1.0.1"), "needs a password");
    guest.run("global.connect 10.1.0.1 x; global.disconnect; server.password x; global.connect 10.1.0.1");
}

TEST_CASE_FIXTURE(TemporaryFolder, "a query prints the status and the players") {
    Scripted server(server_command(path(), {}));
    const Scripted guest(
        game_command(path(), {"--headless", "--connect", server.address(), "--name", "Иван"}));
    Process query({program_path("cinderblock-server"), "--query", server.address()});
    REQUIRE(query.finish() == 0);
    const Json card = Json::parse(query.output());
    CHECK(card["level"] == "arena");
    CHECK(card["players"][0]["name"] == "Иван");

    const auto never_answers = must(Socket::open(loopback_address(0)));
    Process unanswered({program_path("cinderblock-server"), "--query", never_answers->address().text()});
    CHECK(unanswered.finish() == 1);
    CHECK_MENTIONS(unanswered.log(), "no server answers");
}

TEST_CASE_FIXTURE(TemporaryFolder, "a server reads its config and does not start on a bad line") {
    Scripted(server_command(path(), {"--create"})).run("level.save yard");
    write_text(*this / "server.cfg", "server.rotation = yard, arena\r\nserver.password = hush\r\n");
    Scripted server(server_command(path(), {}));
    CHECK(server.query("status")["level"] == "yard");
    CHECK(server.run("server.password; level.next") == "server.password = (set)\nopened arena");

    write_text(*this / "server.cfg", "\nserver.pasword = hush\n");
    Process broken(server_command(path(), {}));
    CHECK(broken.finish() == 1);
    CHECK_MENTIONS(broken.log(), "server.cfg line 2");
    CHECK(mentions(broken.log() + server.log(), "hush") == 0);
}

TEST_CASE_FIXTURE(TemporaryFolder, "an empty server seldom wakes") {
    Scripted server(server_command(path(), {}));
    const std::int64_t before = server.kernel_figure("voluntary_ctxt_switches");
    std::this_thread::sleep_for(1s);
    CHECK(server.kernel_figure("voluntary_ctxt_switches") - before < 10);
    CHECK(server.query("status")["tick"] >= 55);
}

TEST_CASE_FIXTURE(TemporaryFolder, "the shipped service starts a server") {
    const std::string unit =
        must(read_text_file(shipped_folder() / "assets" / "system" / "cinderblock-server@.service"));
    std::smatch found;
    REQUIRE(std::regex_search(unit, found, std::regex("ExecStart=\\S+ (.*)")));
    const std::string arguments = std::regex_replace(
        std::regex_replace(found[1].str(), std::regex("%i"), "0"), std::regex("%[Sd]"), path().string());
    write_text(*this / "server.cfg", "server.name Upstairs");
    Scripted server({"sh", "-c", fmt::format(R"(exec "$0" {} --bind 127.0.0.1 "$@")", arguments),
                     program_path("cinderblock-server")});
    CHECK(server.run("server.name") == "server.name = Upstairs");
}

TEST_CASE_FIXTURE(TemporaryFolder, "a crowd of clients plays on with flat memory") {
    const int crowd = short_or_long(6, 64);
    Scripted server(server_command(path(), {}));
    std::vector<std::unique_ptr<Scripted>> players;
    players.reserve(crowd);
    for (int i = 0; i < crowd; ++i)
        players.push_back(
            std::make_unique<Scripted>(game_command(path(), {"--headless", "--connect", server.address()})));
    Dice dice(47);
    const auto play_for = [&](int seconds) {
        for (; seconds > 0; --seconds, std::this_thread::sleep_for(1s)) {
            for (const auto& player : players)
                player->send(fmt::format("char.look {} 0; +forward; {}fire; {}jump", dice.between(0, 359),
                                         dice.one_in(2) ? '+' : '-', dice.one_in(4) ? '+' : '-'));
        }
    };
    play_for(short_or_long(2, 20));
    const std::int64_t memory_kib = server.kernel_figure("VmRSS");
    server.run("perf.reset");
    play_for(short_or_long(2, 300));
    log_line("{} players: {}; memory from {} to {} KiB", crowd, server.run("perf.report"), memory_kib,
             server.kernel_figure("VmRSS"));
    CHECK(server.kernel_figure("VmRSS") < memory_kib + 2048);
    CHECK(server.query("status")["players"].size() == crowd);
}

TEST_CASE_FIXTURE(TemporaryFolder, "a password that was set before a solo game locks it when it is shared") {
    Scripted host(game_command(path(), {"--headless", "--bind", "127.0.0.1", "--port", "0"}));
    CHECK_MENTIONS(host.ask("server.password ab//cd"), "quotation marks");
    host.run("server.password secret; level.load arena; global.host");
    Process guest(game_command(path(), {"--headless", "--connect", host.address()}));
    CHECK(guest.finish() == 1);
    CHECK_MENTIONS(guest.log(), "needs a password");
}

}  // namespace

}  // namespace cinder
