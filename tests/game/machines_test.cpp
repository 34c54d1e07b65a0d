#include "game/bots/inspection.hpp"
#include "tests/support/scrimmage.hpp"
#include "tests/support/studio.hpp"

namespace cinder {
namespace {

Level yard_with(std::string_view line) {
    return built_by(fmt::format("edit.fill -20 -2 -20 20 -1 20 stone; edit.spawn -15 0 0; {}", line));
}

const char* const wall_with_door = "edit.fill 0 0 -20 0 9 20 stone; edit.select 0 0 -1 0 2 1; edit.door;";
// A lift that is flush with the floor, beside a ledge six blocks up.
const char* const lift_to_ledge =
    "edit.fill 2 0 -20 20 5 20 stone; edit.select -1 -1 -1 1 -1 1; edit.platform 0 6 0;";

bool is_inside_something(const Scrimmage& game, PlayerId id) {
    const std::vector<Box> movers_mm = game.simulation.fight().machines.boxes_mm(game.simulation.tick() - 1);
    return overlaps_blocks({game.world(), movers_mm}, box_of(game[id].body));
}

TEST_CASE("a door stops bolts until somebody walks up to it and shuts behind them") {
    Scrimmage game(yard_with(wall_with_door));
    const PlayerId shooter = game.add_player({-10, 0, 0.5}, 90);
    const PlayerId victim = game.add_player({10, 0, 0.5}, 270);
    game.tap(shooter, Button::fire);
    CHECK(game[victim].health == full_health);

    game.inputs[shooter].buttons = button_bit(Button::forward);
    game.run_seconds(2.3);
    CHECK(game[shooter].body.feet().x > 5.5);
    game.inputs[shooter].buttons = 0;
    const Mover& door = game.simulation.fight().machines.movers().front();
    CHECK(door.travel_mm(game.simulation.tick()) == door.length_mm);
    game.run_seconds(2);
    CHECK(door.travel_mm(game.simulation.tick()) == 0);
}

TEST_CASE("a platform carries a rider up and along even through a jump") {
    Scrimmage game(
        yard_with("edit.fill -1 0 -1 1 0 1 plate; edit.select -1 0 -1 1 0 1; edit.platform 8 6 0"));
    const PlayerId rider = game.add_player({0.5, 1, 0.5});
    game.run_seconds(2.5);
    game.tap(rider, Button::jump, 2 * ticks_per_second + 20);
    CHECK(game[rider].body.position_mm == glm::ivec3(8500, 7000, 500));
    CHECK(game[rider].body.on_ground);
}

TEST_CASE("no mover ever leaves a player inside anything") {
    Dice dice(60);
    // One comes down on heads, one rises into the ceiling, and one sweeps toward a wall.
    Scrimmage game(
        built_by("edit.room -6 -1 -6 6 6 6 stone; edit.spawn 0 0 0; edit.fill -5 4 -5 -2 4 -2 plate; "
                 "edit.select -5 4 -5 -2 4 -2; edit.platform 0 -4 0;"
                 "edit.fill 2 0 2 5 0 5 plate; edit.select 2 0 2 5 0 5; edit.platform 0 5 0; edit.fill -1 0 "
                 "1 -1 5 5 plate; edit.select -1 0 1 -1 5 5; edit.platform -4 0 0;"
                 "edit.fill 2 0 -5 2 2 -1 plate; edit.select 2 0 -5 2 2 -1; edit.door 3 0 0"));
    for (int i = 0; i < 12; ++i) game.add_player({dice.real(-4, 5), 1.5, dice.real(-4, 5)});
    int ticks_riding = 0;
    for (int tick = 0; tick < 40 * ticks_per_second; ++tick) {
        for (auto& [id, input] : game.inputs) {
            if (dice.one_in(50))
                input = {static_cast<Buttons>(dice.between(0, 31) |
                                              (dice.one_in(4) ? button_bit(Button::crouch) : 0)),
                         Look::from_degrees({dice.real(0, 360), 0})};
        }
        game.run(1);
        for (const auto& [id, input] : game.inputs) {
            REQUIRE_FALSE(is_inside_something(game, id));
            REQUIRE(Box::around(glm::ivec3(0), 5).contains(cell_at(game[id].body.feet())));
            ticks_riding += game[id].body.ride != 0;
        }
    }
    CHECK(ticks_riding > 500);
}

TEST_CASE("a pad lands a player on its target under any gravity") {
    for (const char* gravity : {"char.gravity 26", "char.gravity 8", "char.gravity 90"}) {
        Scrimmage game(yard_with("edit.fill 9 0 -1 11 3 1 stone; edit.pad 0 0 0 10 4 0"));
        game.set(gravity);
        const PlayerId player = game.add_player({0.2, 0, 0.8});
        game.run(10);
        for (int tick = 0; tick < 600 && !game[player].body.on_ground; ++tick) game.run(1);
        CHECK(glm::distance(game[player].body.feet(), glm::dvec3(10.5, 4, 0.5)) < 0.4);
    }
}

TEST_CASE("two teleporters can lead to each other") {
    Scrimmage game(yard_with("edit.teleporter 0 0 0 10 0 10 180; edit.teleporter 10 0 10 0 0 0"));
    const PlayerId player = game.add_player({0.5, 0, 0.5});
    game.run(31);
    CHECK(game[player].body.position_mm == glm::ivec3(10'500, 0, 10'500));
    game.inputs[player] = {button_bit(Button::forward), Look::from_degrees({180, 0})};
    game.run(15);
    game.inputs[player].buttons = button_bit(Button::back);
    game.run(24);
    CHECK(game[player].body.feet().x == 0.5);
}

TEST_CASE("bots get to a pickup by door and lift and pad and teleporter") {
    for (const std::string& way :
         {fmt::format("{} edit.item 12 0 5 armour", wall_with_door),
          fmt::format("{} edit.item 12 6 5 armour", lift_to_ledge),
          fmt::format("{} edit.clearspawns; edit.spawn 12 6 5; edit.fill 2 6 -20 2 20 -2 glass; edit.fill 2 "
                      "6 2 2 20 20 glass; edit.item -12 0 5 armour",
                      lift_to_ledge),
          std::string("edit.fill -5 -2 -20 5 -1 20 air; edit.fill -8 -1 0 -6 -1 2 plate; edit.select -8 -1 0 "
                      "-6 -1 2; edit.platform 11 0 0; edit.item 12 0 5 armour"),
          std::string("edit.fill 2 0 -20 20 5 20 stone; edit.pad -5 0 8 5 6 8; edit.item 12 6 5 armour"),
          std::string(
              "edit.fill 0 0 -20 0 9 20 stone; edit.teleporter -5 0 8 5 0 8; edit.item 12 0 5 armour")}) {
        CAPTURE(way);
        const Level level = yard_with(way);
        CHECK_MENTIONS(report_of(inspect(level)), "the level is fit");
        CHECK(inspect(level).size() == 1);
        Scrimmage game(level);
        const PlayerId bot = game.add_bot();
        for (int second = 0; second < 30 && game[bot].armour == 0; ++second) game.run_seconds(1);
        CHECK(game[bot].armour > 0);
        CHECK(game[bot].deaths == 0);
    }
}

TEST_CASE("the check names each fault and where it is") {
    const auto report_on = [](std::string_view line) { return report_of(inspect(yard_with(line))); };
    CHECK_MENTIONS(report_of(inspect(Level{World(shipped_kinds())})), "there are no blocks");
    CHECK_MENTIONS(report_on("edit.spawn 3 0 4; edit.set 3 1 4 stone"),
                   "fault at 3 0 4: spawn 2 is inside blocks");
    CHECK_MENTIONS(report_on("edit.item 3 0 4 rail; edit.set 3 -1 4 air"), "rail 2 has no block under it");
    CHECK_MENTIONS(report_on("edit.room 2 -1 2 4 2 4 stone; edit.spawn 3 0 3"),
                   "fault at 3 0 3: a player who starts here is shut in");
    CHECK_MENTIONS(report_on("edit.fill 0 0 -20 0 9 20 stone; edit.spawn 9 0 0"), "no way joins");
    CHECK_MENTIONS(report_on("edit.fill 0 0 -20 0 9 20 stone; edit.item 9 0 0 red_flag"),
                   "fault at 9 0 0: red_flag 2 cannot be reached");
    CHECK_MENTIONS(report_on("edit.fill 0 0 -20 0 9 20 stone; edit.pad -5 0 0 5 0 0"),
                   "does not get a player to its target");
    CHECK_MENTIONS(report_on("edit.teleporter 0 0 0 50 0 0"), "leads to where nobody can stand");
    CHECK_MENTIONS(report_on("edit.fill 0 5 0 0 9 0 stone; edit.select 0 -1 0 0 -1 0; edit.platform 0 6 0"),
                   "takes its riders into blocks");
    CHECK_MENTIONS(report_on("edit.room -20 -1 -20 20 5 20 stone"), "no lamp or sky");
}

}  // namespace

}  // namespace cinder
