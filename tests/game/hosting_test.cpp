#include <set>

#include "game/protocol/passwords.hpp"
#include "tests/support/local_party.hpp"

namespace cinder {
namespace {

std::vector<std::string> notices_of(Client& client) {
    std::vector<std::string> lines;
    for (const ClientEvent& event : client.take_events()) {
        if (const auto* notice = std::get_if<Notice>(&event)) lines.push_back(notice->line());
    }
    return lines;
}

struct Gathering : LocalParty {
    Client& host = join("host", true);
    SimulatedLink& link = add_link({});
    Client& guest = join_through(link, "guest");
};

TEST_CASE_FIXTURE(Gathering, "a password keeps out those who lack it and is never shown") {
    CHECK(command("server.password open sesame") == "server.password = (set)");
    CHECK_MENTIONS(refusal_of(knock({"a"})), "needs a password");
    CHECK_MENTIONS(refusal_of(knock({.name = "b", .password = "open"})), "password is wrong");
    SimulatedLink& watched = add_link({});
    admitted(knock({.name = "c", .password = "open sesame"}, watched.address()));
    CHECK(as_text(watched.sent_up).find("sesame") == std::string::npos);
    CHECK(must(ask(guest, "server.password")) == "server.password = (set)");
    must(ask(host, "server.password \"\""));
    join("d");
}

TEST_CASE_FIXTURE(Gathering, "an admin logs in with a proof and loses the rights with the password") {
    CHECK_MENTIONS(error_of(ask(guest, "admin.login \"\"")), "no admin password");
    must(ask(host, "admin.password hunter2"));
    CHECK_MENTIONS(error_of(ask(guest, "admin.login hunter3")), "wrong");
    CHECK_FALSE(ask(guest, "char.jumppow 3"));
    must(ask(guest, "admin.login hunter2"));
    must(ask(guest, "char.jumppow 3"));
    must(ask(guest, "server.password swordfish"));
    admitted(knock({.name = "c", .password = "swordfish"}));
    for (const char* secret : {"hunter", "swordfish", "jumppow"})
        CHECK(as_text(link.sent_up).find(secret) == std::string::npos);
    command("admin.password other");
    CHECK_FALSE(ask(guest, "char.jumppow 4"));
}

TEST_CASE_FIXTURE(Gathering, "guessing passwords is slow") {
    command("admin.password hunter2");
    const Time start = now();
    for (int guess = 0; guess < 16; ++guess) CHECK_FALSE(ask(guest, fmt::format("admin.login {}", guess)));
    CHECK(now() - start > 8s);
}

TEST_CASE("a typed password is hidden even after a slip") {
    for (const std::string start :
         {"admin.login ", "login ", "\"admin.login\" ", "Server.Password = ", "sever.pasword ",
          "sever.passord ", "server.password:", "bind f5 \"admin.login ", "echo a; global.connect 10.0.0.2 "})
        CHECK(with_password_hidden(start + "secret; quit", {}) == start + "****");
    for (const char* harmless : {"server.password", "global.connect = 10.0.0.2",
                                 "global.connect 10.0.0.2 ; status", "say my.password is safe"})
        CHECK_FALSE(with_password_hidden(harmless, {}));
}

TEST_CASE_FIXTURE(Gathering, "a guest who tries every name of the server changes nothing") {
    const auto state = [&] {
        return fmt::format("{} {}", as_text(encode(server().console().listings())), command("world.hash"));
    };
    const std::string before = state();
    const std::set<std::string> theirs = {"say", "say.team", "vote", "spectate", "char.name", "char.colour"};
    for (const Listing& listing : server().console().listings()) {
        if (theirs.contains(listing.name)) continue;
        for (const char* words :
             {" 1", " host", " arena", " create", " 0 9 0 stone", " host 0 9 0", " #ffffff"})
            CHECK_MESSAGE(!ask(guest, listing.name + words), listing.name, words);
        if (!listing.is_variable() && listing.name != "level.list")
            CHECK_MESSAGE(!ask(guest, listing.name), listing.name);
    }
    CHECK(state() == before);

    CHECK_FALSE(file_exists(data_folder() / "levels"));
}

TEST_CASE_FIXTURE(Gathering, "a kick and a ban say so and a ban lasts until it is lifted") {
    CHECK_MENTIONS(error_of(ask(host, "player.kick host")), "is the host");
    must(ask(host, "player.kick guest too loud"));
    run_ticks(2);
    CHECK(guest.ending() == "you were kicked: too loud");
    const Client& again = join("guest");
    must(ask(host, "player.ban guest"));
    CHECK(again.ending() == "you were banned");
    CHECK_MENTIONS(refusal_of(knock({"in disguise"})), "banned");
    CHECK(must(read_text_file(data_folder() / "bans.txt")) == "127.0.0.1 guest\n");
    must(ask(host, "player.unban GUEST"));
    join("guest");
}

TEST_CASE_FIXTURE(Gathering, "chat stays text and is paced and can be muted") {
    notices_of(host);
    const Pending said = guest.request({"say", {"\x1b[2J{} 李; quit"}});
    run_ticks(3);
    CHECK(notices_of(host) == std::vector<std::string>{"guest: [2J{} 李; quit"});
    CHECK_MENTIONS(error_of(ask(guest, "say " + std::string(201, 'a'))), "200 characters");

    const Time start = now();
    for (int line = 0; line < 15; ++line) must(ask(guest, "say spam"));
    CHECK(now() - start > 6s);

    command("player.mute guest");
    CHECK_MENTIONS(error_of(ask(guest, "say hello")), "muted");
    leave(guest);
    run_ticks(2);
    Client& renamed = join("new name");
    CHECK_MENTIONS(error_of(ask(renamed, "say hello")), "muted");
    command("player.unmute \"new name\"");
    must(ask(join("third name"), "say hello"));
}

TEST_CASE_FIXTURE(Gathering, "a name and a colour change for everybody") {
    must(ask(guest, "char.name Иван"));
    must(ask(guest, "char.colour pink"));
    CHECK_FALSE(ask(guest, "char.colour #000000"));
    CHECK(host.replica().name_of(guest.id()) == "Иван");
    CHECK(host.replica().entry_of(guest.id())->colour == static_cast<int>(ArmourColour::pink));
}

TEST_CASE_FIXTURE(Gathering, "a spectator is unseen and unhurt and has no vote") {
    must(ask(guest, "spectate"));
    command("player.teleport host 0.5 0 0.5 90 0; player.teleport guest 5.5 0 0.5 270 0");
    for (Client* client : {&host, &guest}) client->controls().set(Button::fire, true);
    run_ticks(60);
    CHECK(host.others().empty());
    CHECK(host.self().health + guest.self().health == 2 * full_health);
    guest.watch_next();
    CHECK(must(guest.watched()).id == host.id());

    CHECK_FALSE(ask(guest, "vote mode"));
    must(ask(guest, "spectate off"));
    CHECK_FALSE(guest.self().is_alive());
    run_ticks(130);
    CHECK(guest.self().is_present());
    must(ask(guest, "spectate on"));
    must(ask(host, "vote mode"));
    CHECK(host.replica().rules.mode == Mode::create);
}

TEST_CASE_FIXTURE(Gathering, "a match that reaches its limit moves on through the rotation") {
    command(
        "level.save \"flat land\"; server.rotation flat land, arena; match.fraglimit 1; blaster.damage 100");
    CHECK_MENTIONS(error_of(ask(host, "server.rotation arena nowhere")), "levels that exist");
    command("player.teleport host 0.5 0 0.5 90 0; player.teleport guest 5.5 0 0.5");
    run_ticks(10);
    host.controls().set(Button::fire, true);
    run_until([&] { return std::ranges::count(notices_of(guest), "host wins") > 0; });
    host.controls().set(Button::fire, false);
    run_until([&] { return guest.is_playing() && guest.replica().roster.level_name == "arena"; });
    CHECK(guest.self().deaths == 0);
    command("match.timelimit 0.05");
    run_until([&] { return guest.replica().roster.level_name == "flat land"; });
}

TEST_CASE_FIXTURE(LocalParty, "a discovery reply is no larger than its request and is rate limited") {
    const auto asker = must(Socket::open(loopback_address(0)));
    const auto replies_to = [&](const Bytes& probe, int count) {
        for (int sent = 0; sent < count; ++sent) {
            asker->send({server().address(), probe});
            if (sent % 20 == 0) run_ticks(1);
        }
        run_ticks(1);
        return asker->receive();
    };
    Bytes probe = encode_probe({7});
    CHECK(replies_to(probe, 1).empty());  // A game that is not shared says nothing.
    must(server().share({}));
    for (int player = 0; player < 30; ++player) join("ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ");
    for (const std::size_t size : {1200, 300, 100, 14}) {
        probe.resize(size);
        const std::vector<Datagram> replies = replies_to(probe, 1);
        CHECK(replies.empty() == (size == 14));
        for (const Datagram& reply : replies) {
            CHECK(reply.bytes.size() <= size);
            CHECK(must(decode_card(reply.bytes)).player_count == 30);
        }
    }
    CHECK(replies_to(encode_probe({8}), 200).size() < 30);
}

TEST_CASE_FIXTURE(Gathering, "no number of guests' saves pushes out the host's") {
    command("global.mode create; level.save precious");
    const Bytes precious = must(read_file(data_folder() / "levels/precious.cblevel"));
    for (int x = 0; x < 8; ++x) {
        must(ask(guest, fmt::format("edit.set {} -1 0 air", x)));
        must(ask(guest, "level.save"));
    }
    CHECK(must(read_file(data_folder() / "levels/earlier/precious.1.cblevel")) == precious);
    must(ask(host, "level.load arena"));
    CHECK(must(ask(guest, "level.save")) == "saved arena-2");
}

}  // namespace

}  // namespace cinder
