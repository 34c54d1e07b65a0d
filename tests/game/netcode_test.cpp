#include <set>

#include "engine/core/log.hpp"
#include "tests/support/local_party.hpp"

namespace cinder {
namespace {

constexpr LinkQuality poor_wifi{50ms, 10ms, 0.05};

bool agrees(LocalParty& party, const OnlineClient& client) {
    return party.command("world.hash").find(client.replica().world.hash()) != std::string::npos;
}

TEST_CASE_FIXTURE(LocalParty, "another player who runs and turns costs under 240 bytes a second") {
    Dice dice(40);
    SimulatedLink& link = add_link({50ms});
    const OnlineClient& viewer = join_through(link, "viewer");
    std::vector<std::pair<OnlineClient*, double>> runners;
    const auto bytes_per_second_with = [&](std::size_t others) {
        while (runners.size() < others)
            runners.emplace_back(&join("runner"), 0).first->controls().set(Button::forward, true);
        std::size_t bytes_before = 0;
        for (int tick = -60; tick < 10 * ticks_per_second; ++tick, run_ticks(1)) {
            if (tick == 0) bytes_before = link.bytes_down;
            for (auto& [runner, degrees_per_tick] : runners) {
                if (tick % 40 == 0) degrees_per_tick = dice.real(1, 4) * (dice.one_in(2) ? 1 : -1);
                runner->controls().look(
                    {runner->controls().look_degrees().x + degrees_per_tick, 10 * std::sin(tick / 20.0)});
            }
        }
        return static_cast<double>(link.bytes_down - bytes_before) / 10;
    };
    const double with_one = bytes_per_second_with(1);
    const double each = (bytes_per_second_with(17) - with_one) / 16;
    log_line("bytes a second for each player: {:.0f}", each);
    CHECK(each < 240);
    const PlayerHistory& history = viewer.replica().histories[runners.back().first->id()];
    for (Tick age = 0; age < 60; ++age) CHECK(history.find(viewer.replica().newest_tick - age));
}

TEST_CASE_FIXTURE(LocalParty, "a bot that fights costs under 485 bytes a second") {
    command("level.load arena");
    SimulatedLink& link = add_link({50ms});
    must(ask(join_through(link, "viewer"), "spectate"));
    const auto bytes_per_second_with = [&](int bots) {
        command(fmt::format("bots.count {}", bots));
        run_ticks(5 * ticks_per_second);
        const std::size_t before = link.bytes_down;
        run_ticks(30 * ticks_per_second);
        return static_cast<double>(link.bytes_down - before) / 30;
    };
    const double with_one = bytes_per_second_with(1);
    const double each = (bytes_per_second_with(17) - with_one) / 16;
    log_line("bytes a second for each bot: {:.0f}", each);
    CHECK(each < 485);
}

TEST_CASE_FIXTURE(
    LocalParty, "rail shots that hit a strafing player on the shooter's screen count at 100 ms and 2% loss") {
    Dice dice(48);
    command(
        "global.mode create; edit.item 0 0 0 rail; global.mode play; match.pickups 1; rail.damage 0; "
        "rail.push 0; rail.rate 5");
    OnlineClient& shooter = join_through(add_link({50ms, 2ms, 0.02}), "shooter");
    OnlineClient& target = join_through(add_link({50ms, 2ms, 0.02}), "target");
    command("player.teleport shooter 0.5 0 0.5; player.teleport target 0 0 -20 0 0");
    run_ticks(120);
    int seen_to_hit = 0;
    int counted = 0;
    std::set<std::uint8_t> awaited;
    for (int tick = 0; tick < 6000; ++tick, run_ticks(1)) {
        shooter.controls().set(Button::fire, tick < 5900);
        const bool left = std::abs(target.self().body.position_mm.x) > 4000
                              ? target.self().body.position_mm.x > 0
                              : dice.one_in(2);
        if (tick % 20 == 0) {
            target.controls().set(Button::left, left);
            target.controls().set(Button::right, !left);
        }
        shooter.controls().look(Look::toward(shooter.others().at(0).pose.feet + glm::dvec3(0, 1, 0) +
                                             dice.point(0.5) - shooter.eye())
                                    .degrees());
        for (const ClientEvent& event : shooter.take_events()) {
            if (const auto* beam = std::get_if<Beam>(&event); beam && beam->end.y > 0.01 && beam->end.z > -25)
                seen_to_hit += awaited.insert(beam->launch.shot).second;
            if (const auto* hit = std::get_if<Hit>(&event))
                counted += static_cast<int>(awaited.erase(hit->shot));
        }
    }
    log_line("rail hits on screen: {}, of which counted: {}", seen_to_hit, counted);
    CHECK(seen_to_hit > 200);
    CHECK(counted * 100 >= seen_to_hit * 99);
}

TEST_CASE_FIXTURE(LocalParty,
                  "bolts that hit a strafing player on the shooter's screen count at 100 ms and 2% loss") {
    Dice dice(41);
    command("blaster.damage 0; blaster.rate 15");
    OnlineClient& shooter = join_through(add_link({50ms, 2ms, 0.02}), "shooter");
    OnlineClient& target = join_through(add_link({50ms, 2ms, 0.02}), "target");
    command("player.teleport shooter 0 0 0; player.teleport target 0 0 -10 0 0");
    run_ticks(60);

    // With nothing else in their way, those that vanish early on the screen have hit there.
    std::set<std::uint8_t> flying;
    std::multiset<std::uint8_t> seen_to_hit;
    std::multiset<std::uint8_t> confirmed;
    for (int tick = 0; tick < 6000; ++tick, run_ticks(1)) {
        shooter.controls().set(Button::fire, tick < 5800);
        const bool left = std::abs(target.self().body.position_mm.x) > 4000
                              ? target.self().body.position_mm.x > 0
                              : dice.one_in(2);
        if (tick % 20 == 0) {
            target.controls().set(Button::left, left);
            target.controls().set(Button::right, !left);
        }
        const Pose pose = shooter.others().at(0).pose;
        const glm::dvec3 aim = pose.feet + pose.velocity / 6.0 + dice.point(0.5);
        shooter.controls().look({glm::degrees(std::atan2(aim.x, -aim.z)), 0});

        std::set<std::uint8_t> near;
        for (const FlyingShot& bolt : shooter.shots().all()) {
            flying.erase(bolt.projectile.launch.shot);
            if (bolt.projectile.launch.age_ticks < 30) near.insert(bolt.projectile.launch.shot);
        }
        for (const std::uint8_t shot : std::exchange(flying, near)) seen_to_hit.insert(shot);
        for (const ClientEvent& event : shooter.take_events()) {
            if (const auto* hit = std::get_if<Hit>(&event)) confirmed.insert(hit->shot);
        }
    }
    std::vector<std::uint8_t> lost;
    std::ranges::set_difference(seen_to_hit, confirmed, std::back_inserter(lost));
    log_line("hits on screen: {}, of which not counted: {}; counted in all: {}", seen_to_hit.size(),
             lost.size(), confirmed.size());
    CHECK(seen_to_hit.size() > 400);
    CHECK(lost.size() * 100 <= seen_to_hit.size());
    CHECK(confirmed.size() < seen_to_hit.size() * 6 / 5);
}

TEST_CASE_FIXTURE(LocalParty, "movement stays smooth and predicted on poor Wi-Fi") {
    const OnlineClient& viewer = join_through(add_link(poor_wifi), "viewer");
    OnlineClient& runner = join_through(add_link(poor_wifi), "runner");
    runner.controls().set(Button::forward, true);
    glm::dvec3 last_feet(0);
    int jerks = 0;
    for (int tick = -300; tick < 1800; ++tick, run_ticks(1)) {
        runner.controls().look({tick * 2.0, 0});
        if (viewer.others().empty()) continue;
        const glm::dvec3 feet = viewer.others()[0].pose.feet;
        const double speed = glm::distance(feet, std::exchange(last_feet, feet)) * ticks_per_second;
        jerks += tick >= 0 && std::abs(speed - 7) > 2.5;
    }
    log_line("uneven steps in 1800: {}; drawn {:.1f} ticks late", jerks, viewer.delay_ticks());
    CHECK(jerks < 36);
    CHECK(runner.status().corrections == 0);
    CHECK(viewer.meter().share_lost() > 0.01);
}

TEST_CASE_FIXTURE(LocalParty, "others are drawn later on a jittery link and sooner once it clears") {
    SimulatedLink& link = add_link({40ms, 30ms});
    const OnlineClient& viewer = join_through(link, "viewer");
    run_ticks(600);
    CHECK(viewer.delay_ticks() > 3);
    link.quality = {40ms};
    run_ticks(1800);
    CHECK(viewer.delay_ticks() < 2.5);
}

TEST_CASE_FIXTURE(LocalParty, "hashes agree after ten thousand edits under loss with a late joiner") {
    Dice dice(42);
    command("global.mode create");
    std::vector<OnlineClient*> builders;
    for (const char* name : {"a", "b", "c"}) builders.push_back(&join_through(add_link(poor_wifi), name));
    OnlineClient* late = nullptr;
    for (int batch = 0; batch < 100; ++batch) {
        if (batch == 60) late = &knock({"late"}, add_link(poor_wifi).address());
        for (int edit = 0; edit < 100; ++edit) {
            const glm::ivec3 at = dice.cell(Box::around({0, 30, 0}, 20));
            builders[edit % 3]->request(
                must(parse_line(fmt::format("edit.set {} {} {} {} #{:06x}", at.x, at.y, at.z,
                                            dice.one_in(4) ? "air" : "plain", dice.colour().hex)))[0]);
        }
        run_until([&] { return std::ranges::none_of(builders, &Client::awaits_answer); });
    }
    builders.push_back(&admitted(*late));
    run_ticks(60);
    for (const OnlineClient* builder : builders) CHECK(agrees(*this, *builder));
    CHECK(builders[0]->replica().edit_count == 10'000);  // So none of it is thanks to a repair.
}

TEST_CASE_FIXTURE(LocalParty, "chunks that differ are found and repaired") {
    const OnlineClient& client = join("ann");
    World& copy = const_cast<Replica&>(client.replica()).world;
    put(copy, {3, -1, 3}, "brick");
    put(copy, {500, 90, 3}, "lamp");
    fill(copy, {-64, -1, -64}, {-1, -1, 63}, "air");
    REQUIRE_FALSE(agrees(*this, client));
    run_ticks(3 * ticks_per_second);
    CHECK(agrees(*this, client));
}

TEST_CASE_FIXTURE(LocalParty, "a level comes with progress and then from the cache") {
    Dice dice(43);
    command("global.mode create");
    for (int edit = 0; edit < 20'000; ++edit)
        command(fmt::format("edit.set {} 9 {} plain #{:06x}", edit % 200, edit / 200, dice.colour().hex));
    const auto bytes_to_join = [&] {
        SimulatedLink& link = add_link({20ms});
        OnlineClient& client = admitted(knock({"ann"}, link.address(), data_folder() / "cache"));
        CHECK(agrees(*this, client));
        leave(client);
        return link.bytes_down;
    };
    CHECK(bytes_to_join() > 60'000);
    CHECK(bytes_to_join() < 30'000);
    write_text(list_files(data_folder() / "cache", level_extension).at(0), "damaged");
    CHECK(bytes_to_join() > 60'000);

    const OnlineClient& client = knock({"bob"}, add_link({20ms}).address());
    run_until([&] { return client.level_progress() > 0.2 && client.level_progress() < 0.95; });
}

TEST_CASE_FIXTURE(LocalParty, "a lost link is noticed within seconds at both ends") {
    SimulatedLink& link = add_link({});
    const OnlineClient& client = join_through(link, "ann");
    link.quality.share_lost = 1;
    run_ticks(10 * ticks_per_second);
    CHECK_MENTIONS(client.ending().value_or(""), "was lost");
    CHECK(command("status").find("ann") == std::string::npos);
}

TEST_CASE_FIXTURE(LocalParty, "a player who returns keeps their score whether they left or crashed") {
    SimulatedLink& link = add_link({});
    join_through(link, "ann");
    command("player.teleport ann 0 -200 0");
    run_ticks(5);
    link.quality.share_lost = 1;
    OnlineClient& returned = join("ann");
    CHECK(returned.replica().name_of(returned.id()) == "ann");
    CHECK(returned.self().deaths == 1);
    leave(returned);
    CHECK(join("bob").self().deaths == 0);
    CHECK(join("ann").self().deaths == 1);
    CHECK(join("ann").self().deaths == 0);
}

}  // namespace

}  // namespace cinder
