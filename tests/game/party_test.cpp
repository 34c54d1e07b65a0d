#include "tests/support/local_party.hpp"

namespace cinder {
namespace {

struct Duel : LocalParty {
    OnlineClient& ann = join("ann", true);
    OnlineClient& bob = join("bob");

    Duel() { line_up(); }

    void line_up() {
        command("player.teleport ann 0.5 0 0.5 90 0; player.teleport bob 20.5 0 0.5 270 0");
        run_ticks(20);
    }
    void hold(OnlineClient& client, Button button, int ticks) {
        client.controls().set(button, true);
        run_ticks(ticks);
        client.controls().set(button, false);
    }
    void shoot_once() {
        hold(ann, Button::fire, 1);
        run_ticks(40);
    }
    static bool worlds_agree(const OnlineClient& client, const std::string& reply) {
        return reply.find(client.replica().world.hash()) != std::string::npos;
    }
};

TEST_CASE_FIXTURE(Duel, "five bolts kill and the dead come back after two seconds") {
    shoot_once();
    CHECK(bob.self().health == 80);
    CHECK(ann.status().players.at(bob.id()).health == 80);
    hold(ann, Button::fire, 40);
    run_ticks(30);
    CHECK(bob.self().health == 0);
    CHECK(bob.self().deaths == 1);
    CHECK(ann.self().kills == 1);
    CHECK(ann.others().empty());
    run_ticks(120);
    CHECK(bob.self().health == full_health);
    CHECK(bob.status().corrections == 0);
}

TEST_CASE_FIXTURE(Duel, "a bolt of any speed stops at a wall and sparks on the face that it hit") {
    command("global.mode create; edit.fill 10 0 -3 10 3 3 stone; global.mode play");
    for (const char* rule : {"blaster.speed 60", "blaster.speed 2000"}) {
        command(rule);
        line_up();
        bob.take_events();
        shoot_once();
        CHECK(bob.self().health == full_health);
        std::vector<ClientEvent> events = bob.take_events();
        std::erase_if(events,
                      [](const ClientEvent& event) { return !std::holds_alternative<WallImpact>(event); });
        const auto impact = std::get<WallImpact>(events.at(0));
        CHECK(impact.normal == glm::ivec3(-1, 0, 0));
        CHECK(impact.point.x == doctest::Approx(10));
    }
}

TEST_CASE_FIXTURE(Duel, "a shot at where a running player is drawn hits") {
    command("blaster.speed 2000; char.speed 20; blaster.damage 1");
    bob.controls().set(Button::right, true);
    run_ticks(20);
    for (int shot = 1; shot <= 5; ++shot) {
        const Pose seen = ann.others().at(0).pose;
        const glm::dvec3 to_bob = seen.feet + seen.velocity * (1.0 / ticks_per_second) - ann.eye();
        ann.controls().look({glm::degrees(std::atan2(to_bob.x, -to_bob.z)), 0});
        hold(ann, Button::fire, 1);
        run_ticks(15);
        CHECK(bob.self().health == full_health - shot);
    }
}

TEST_CASE_FIXTURE(Duel, "spawn protection holds until the protected player fires") {
    command("match.protection 10; match.respawn 0; blaster.damage 100");
    shoot_once();
    REQUIRE(bob.self().deaths == 1);
    line_up();
    shoot_once();
    CHECK(bob.self().deaths == 1);
    bob.controls().look({0, 0});
    hold(bob, Button::fire, 1);
    shoot_once();
    CHECK(bob.self().deaths == 2);
}

TEST_CASE_FIXTURE(Duel, "falling out of the level kills and scores for nobody") {
    command("player.teleport bob 100 0 0");
    run_ticks(200);
    CHECK(bob.self().deaths == 1);
    CHECK(bob.self().kills + ann.self().kills == 0);
}

TEST_CASE_FIXTURE(Duel, "prediction is never wrong on a clean link whatever the rules") {
    Dice dice(24);
    must(ask(ann, "char.jumppow = 2"));
    must(ask(ann, "char.speed = 9.37"));
    CHECK(bob.replica().rules.jump_power == 2);
    int highest_mm = 0;
    for (int tick = 0; tick < 900; ++tick) {
        if (dice.one_in(4)) bob.controls().set(static_cast<Button>(dice.between(0, 6)), dice.one_in(2));
        bob.controls().look(bob.controls().look_degrees() + glm::dvec2(dice.point(9)));
        run_ticks(1);
        highest_mm = std::max(highest_mm, bob.self().body.position_mm.y);
    }
    CHECK(highest_mm > 5000);
    CHECK(bob.status().corrections == 0);
}

TEST_CASE_FIXTURE(Duel, "edits reach everyone including somebody who is still joining") {
    Dice dice(25);
    command("global.mode create");
    OnlineClient& late = knock({"late"});
    for (int edit = 0; edit < 200; ++edit) {
        const glm::ivec3 at = dice.cell(Box::around(glm::ivec3(0), 40));
        const std::string line = fmt::format("edit.fill {} {} {} {} {} 0 brick #{:06x}", at.x, at.y, at.z,
                                             at.x + 2, at.y, dice.colour().hex);
        edit % 2 == 0 ? must(ask(bob, line)) : command(line);
    }
    admitted(late);
    run_ticks(5);
    const std::string hash = command("world.hash");
    CHECK(worlds_agree(ann, hash));
    CHECK(worlds_agree(bob, hash));
    CHECK(worlds_agree(late, hash));
}

TEST_CASE_FIXTURE(Duel, "an answer comes only when the whole effect is there") {
    must(ask(ann, "level.load arena"));
    CHECK(worlds_agree(ann, command("world.hash")));
    CHECK(ann.replica().settings.sky == Sky::dusk);
    must(ask(ann, "global.mode create"));
    CHECK(ann.self().flying);
    must(ask(ann, "char.teleport 1.25 30 -2 45 -10"));
    CHECK(ann.self().body.position_mm == glm::ivec3(1250, 30'000, -2000));
    run_ticks(10);
    CHECK(ann.self().body.look == Look::from_degrees({45, -10}));
}

TEST_CASE_FIXTURE(Duel, "a fill never leaves a player inside it") {
    command("global.mode create");
    must(ask(ann, "edit.fill 10 0 -10 30 20 10 stone"));
    run_ticks(2);
    CHECK(bob.self().body.position_mm.y == 21'000);
}

TEST_CASE_FIXTURE(Duel, "a guest has only a guest's rights") {
    const auto refused = [&](std::string_view line) { return !ask(bob, line); };
    const std::string hash = command("world.hash");
    for (const char* mode : {"global.mode play", "global.mode create"}) {
        command(mode);
        for (const char* line :
             {"char.jumppow 5", "global.mode create", "level.delete arena", "level.new", "level.load arena",
              "level.recover", "level.save other", "player.teleport ann 0 9 0", "world.hash", "quit"}) {
            CHECK_MESSAGE(refused(line), line);
        }
        CHECK(must(ask(bob, "char.jumppow")) == "char.jumppow = 1");
        CHECK(command("world.hash") == hash);
        for (const char* line :
             {"edit.set 0 9 0 stone", "char.teleport 0 20 0", "level.sky night", "level.save"})
            CHECK(refused(line) == (bob.replica().rules.mode == Mode::play));
    }
    CHECK(list_files(data_folder() / "levels", level_extension).size() == 1);
}

TEST_CASE_FIXTURE(Duel, "nobody edits during a match") {
    CHECK_MENTIONS(error_of(ask(ann, "edit.set 0 9 0 stone")), "during a match");
}

TEST_CASE_FIXTURE(Duel, "a vote needs a majority and a loser must wait") {
    must(ask(bob, "vote mode"));
    CHECK(bob.replica().rules.mode == Mode::play);
    must(ask(ann, "vote yes"));
    CHECK(ann.replica().rules.mode == Mode::create);
    must(ask(bob, "vote mode"));
    run_ticks(21 * ticks_per_second);
    CHECK_MENTIONS(error_of(ask(ann, "vote yes")), "no vote is open");
    CHECK_MENTIONS(error_of(ask(bob, "vote mode")), "another vote in");
}

TEST_CASE_FIXTURE(Duel, "names are unique and stay text") {
    const OnlineClient& twin = join("BOB");
    const OnlineClient& sly = join("\x1b[2J{}%s\n" + std::string(40, 'x'));
    run_ticks(2);
    CHECK(ann.replica().name_of(twin.id()) == "BOB2");
    CHECK(ann.replica().name_of(sly.id()) == "[2J{}%s" + std::string(17, 'x'));
    leave(twin);
    run_ticks(2);
    CHECK(ann.status().players.size() == 3);
}

TEST_CASE_FIXTURE(LocalParty, "the 65th player is told that the server is full") {
    for (int i = 0; i < most_players; ++i) join("player");
    CHECK_MENTIONS(refusal_of(knock({"extra"})), "full");
}

TEST_CASE_FIXTURE(Duel, "a guest's save never replaces another level") {
    command("global.mode create; level.save; level.new");
    CHECK_FALSE(ask(bob, "level.save untitled"));
    CHECK(must(ask(bob, "level.save")) == "saved untitled-2");
}

TEST_CASE_FIXTURE(Duel, "steps taken before a teleport do not carry on after it") {
    hold(bob, Button::forward, 10);
    command("player.teleport bob 5 0 5");
    run_ticks(20);
    CHECK(bob.self().body.position_mm == glm::ivec3(5000, 0, 5000));
}

}  // namespace
}  // namespace cinder
