#include <fmt/format.h>

#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/client/preferences.hpp"
#include "game/level/level_store.hpp"
#include "tests/support/local_party.hpp"
#include "tests/support/scrimmage.hpp"

namespace cinder {
namespace {

std::vector<std::string> values_to_try(const Listing& variable) {
    const Range& range = variable.domain.range;
    return variable.domain.is_numeric() ? std::vector{fmt::to_string(range.least), fmt::to_string(range.most)}
                                        : variable.domain.choices;
}

void check_variable(Console& console, const Listing& variable) {
    CAPTURE(variable.name);
    const auto set = [&](const std::string& value) {
        return std::get<Reply>(console.run({variable.name, {value}}));
    };
    CHECK(variable.help.ends_with('.'));
    std::vector<std::string> good = values_to_try(variable);
    good.push_back(variable.default_value);
    for (const std::string& value : good)
        CHECK(must(set(value)) == fmt::format("{} = {}", variable.name, value));
    std::vector<std::string> bad = {"abc", "2x", "nan", "1e99"};
    if (variable.domain.is_numeric())
        bad.insert(bad.end(), {fmt::to_string(variable.domain.range.least - 1),
                               fmt::to_string(variable.domain.range.most + 1)});
    for (const std::string& value : bad) {
        const std::string refusal = error_of(set(value));
        for (const std::string& valid : values_to_try(variable)) CHECK_MENTIONS(refusal, valid);
    }
    CHECK(must(console.listing(variable.name)).value == variable.default_value);
}

TEST_CASE_FIXTURE(LocalParty, "every number and switch and choice round-trips and refuses nonsense") {
    Preferences preferences;
    Console own;
    own.add_variables(preference_variables(preferences));
    int count = 0;
    for (Console* console : {&own, &server().console()}) {
        for (const Listing& variable : console->listings()) {
            if (values_to_try(variable).empty()) continue;
            check_variable(*console, variable);
            ++count;
        }
    }
    CHECK(count > 150);
}

TEST_CASE("with each rule at either end a bot match leaves nobody inside a wall") {
    const LevelStore store({}, shipped_folder() / "levels", shipped_kinds());
    Scrimmage game(must(store.read(store.shipped_path("arena"))));
    for (int bot = 0; bot < 6; ++bot) game.add_bot();
    game.set("rocket.start 9; scatter.start 9; rail.start 9");
    Variables rules = rule_variables(game.rules);
    std::ranges::move(bot_variables(game.bot_rules), std::back_inserter(rules));
    for (const Variable& rule : rules) {
        const std::string before = rule.get();
        for (const std::string& value : values_to_try(rule.listing())) {
            CAPTURE(rule.name);
            CAPTURE(value);
            must(rule.set(value));
            game.simulation.rules_changed();
            for (int tick = 0; tick < short_or_long(150, 1500); ++tick) {
                game.run(1);
                for (const auto& [id, player] : game.simulation.players())
                    REQUIRE_FALSE((player.is_alive() && overlaps_blocks(game.world(), box_of(player.body))));
            }
        }
        must(rule.set(before));
    }
    CHECK(game.simulation.tick() > 40'000);
}

TEST_CASE_FIXTURE(LocalParty, "a tweak overrides a preset which overrides the level") {
    const Client& guest = join("guest");
    const auto gravity_after = [&](std::string_view line) {
        command(line);
        run_ticks(3);
        return guest.replica().rules.gravity;
    };
    CHECK(gravity_after("match.usual char.gravity 30") == 30);
    CHECK(gravity_after(R"(level.rules "char.gravity 40")") == 40);
    CHECK(gravity_after("match.preset LowGravity") == 7.8);
    CHECK(gravity_after("char.gravity *= 2") == 15.6);
    CHECK(gravity_after("global.mode create; global.mode play; level.save heavy; level.load arena") == 15.6);
    CHECK(gravity_after("preset.save floaty; preset.untweak") == 7.8);
    CHECK(gravity_after("match.preset floaty") == 15.6);
    CHECK(gravity_after("char.gravity 1; char.gravity default; match.preset standard") == 30);
    CHECK(gravity_after("level.load heavy") == 40);

    write_text(data_folder() / "presets/typed.cfg", "char.speed 900\r\nCHAR.GRAVITY = 3,5");
    CHECK(gravity_after("match.preset typed") == 3.5);
    command("char.jumppow 3");
    must(server().stop("done"));
    CHECK(must(read_text_file(data_folder() / "presets/last.cfg")) ==
          "char.gravity = 3.5\nchar.jumppow = 3\n");
}

std::string news_for(Client& client) {
    std::string text;
    for (const ClientEvent& event : client.take_events()) {
        if (const auto* notice = std::get_if<Notice>(&event)) text += notice->text + "\n";
    }
    return text;
}

TEST_CASE_FIXTURE(LocalParty, "cheats work for an admin and guests hear of them") {
    Client& host = join("host", true);
    must(ask(host, "cheat.god"));
    Client& guest = join("guest");
    command("player.teleport host 0 0 -5 180 0; player.teleport guest 0 0 0 0 0");
    guest.controls().set(Button::fire, true);
    run_ticks(60);
    CHECK(host.self().health == full_health);
    must(ask(host, "cheat.god off"));
    run_until([&] { return host.self().health < full_health; });
    guest.controls().set(Button::fire, false);

    must(ask(host, "cheat.give rocket"));
    must(ask(host, "cheat.noclip on"));
    host.controls().set(Button::descend, true);
    run_ticks(60);
    CHECK(host.self().body.stock(Stock::rockets) == 12);
    CHECK(host.self().body.feet().y < -5);
    CHECK(host.status().corrections == 0);

    command("bots.count 2; bots.freeze");
    run_ticks(30);
    const glm::ivec3 place = guest.replica().players().rbegin()->second.body.position_mm;
    run_ticks(120);
    CHECK(guest.replica().players().rbegin()->second.body.position_mm == place);
    const std::string heard = news_for(guest);
    for (const char* news :
         {"cheat.god for host", "cheat to get rocket", "cheat.noclip on", "bots are frozen"})
        CHECK_MENTIONS(heard, news);
}

TEST_CASE_FIXTURE(LocalParty, "the time scale changes the speed of everything and prediction holds") {
    Client& client = join_through(add_link({30ms}), "runner");
    for (const double scale : {0.25, 3.0}) {
        command(fmt::format("sim.timescale {}; player.teleport runner -55 0 0 90 0", scale));
        client.controls().set(Button::forward, true);
        run_ticks(60);
        const Status before = client.status();
        run_ticks(120);
        CHECK(client.status().tick - before.tick == doctest::Approx(120 * scale).epsilon(0.05));
        CHECK(client.self().body.feet().x - before.players.at(client.id()).body.feet().x ==
              doctest::Approx(14 * scale).epsilon(0.05));
        CHECK(client.status().corrections == before.corrections);
    }
}

TEST_CASE_FIXTURE(LocalParty, "a solo game can be held until somebody joins") {
    Client& host = join("host", true);
    must(ask(host, "match.hold on"));
    run_ticks(200);
    CHECK(host.self().frozen);
    CHECK(host.replica().match.clock_seconds == 0);
    join("guest");
    must(ask(host, "match.hold on"));
    run_ticks(5);
    CHECK_FALSE(host.self().frozen);
}

}  // namespace

}  // namespace cinder
