#include "engine/core/system.hpp"
#include "game/level/level_store.hpp"
#include "game/level/spawns.hpp"
#include "tests/support/local_party.hpp"
#include "tests/support/scrimmage.hpp"

namespace cinder {
namespace {

struct Contest : Scrimmage {
    PlayerId ann = add_player({0.5, 0, 0.5});
    PlayerId bob = add_player({8.5, 0, 0.5});

    void put_at(PlayerId id, glm::ivec3 feet_mm) {
        simulation.teleport(id, feet_mm, {});
        run(2);
    }
    void shoot(PlayerId shooter, PlayerId victim) {
        put_at(shooter, {500, 0, 500});
        put_at(victim, {8500, 0, 500});
        aim(shooter, (*this)[victim].body.chest());
        tap(shooter, Button::fire);
    }
    const Flag& flag_of(Team team) { return *std::ranges::find(match().flags, team, &Flag::team); }
};

TEST_CASE_FIXTURE(Contest, "a match goes from warm-up through overtime to the results") {
    set("blaster.damage 100; match.timelimit 0.1; match.warmup 60");
    shoot(ann, bob);
    simulation.set_ready(ann, true);
    run(5);
    CHECK(match().phase == Phase::warmup);
    simulation.set_ready(bob, true);
    run(1);
    CHECK(match().phase == Phase::playing);
    CHECK(total_kills() == 0);

    shoot(ann, bob);
    shoot(bob, ann);
    run_seconds(6);
    CHECK(match().phase == Phase::overtime);
    shoot(bob, ann);
    CHECK(match().phase == Phase::results);
    CHECK(match().winner == bob);
    CHECK((*this)[bob].frozen);
}

TEST_CASE_FIXTURE(Contest, "a pause stops players and shots and the clock") {
    tap(ann, Button::fire, 1);
    inputs[bob].buttons = button_bit(Button::forward);
    simulation.set_paused(true);
    run_seconds(3);
    CHECK((*this)[bob].body.feet().x == 8.5);
    CHECK((*this)[bob].health == full_health);
    CHECK(match().clock_seconds == 0);
    simulation.set_paused(false);
    run(20);
    CHECK((*this)[bob].health == 80);
}

TEST_CASE_FIXTURE(Contest, "teams stay even and do not hurt their own") {
    set("match.mode teams; blaster.damage 100");
    CHECK(are_enemies((*this)[ann], (*this)[bob]));
    CHECK_MENTIONS(error_of(simulation.choose_team(bob, (*this)[ann].team)), "uneven");
    shoot(ann, bob);
    CHECK(match().red_score == 1);

    const std::array bots = {add_bot(), add_bot()};
    must(simulation.choose_team(bob, Team::red));
    run(1);
    for (const PlayerId bot : bots) {
        CHECK((*this)[bot].team == Team::blue);
        squad.remove(bot);
    }
    shoot(ann, bob);
    CHECK((*this)[bob].health == full_health);
}

TEST_CASE_FIXTURE(Contest, "a flag is taken and dropped and returned and captured") {
    set("match.mode ctf; match.capturelimit 1; blaster.damage 100");
    put_at(ann, flag_of(Team::blue).home_mm);
    CHECK(flag_of(Team::blue).place == FlagPlace::carried);
    shoot(bob, ann);
    CHECK(flag_of(Team::blue).place == FlagPlace::dropped);
    put_at(bob, flag_of(Team::blue).position_mm);
    CHECK(flag_of(Team::blue).place == FlagPlace::home);

    put_at(bob, flag_of(Team::red).home_mm);
    put_at(ann, flag_of(Team::blue).home_mm);
    put_at(ann, flag_of(Team::red).home_mm);
    CHECK(match().red_score == 0);  // Not while their own is away.
    simulation.remove_player(bob);
    inputs.erase(bob);
    run(3);
    CHECK(match().winning_team == Team::red);
}

TEST_CASE_FIXTURE(Contest, "the twists of the presets change the game") {
    set("match.railonly on; rail.damage 1000");
    give(bob, EntityKind::armour);
    shoot(ann, bob);
    CHECK((*this)[ann].kills == 1);
    CHECK(simulation.pickups().empty());

    set("match.railonly off; char.gravity 7.8");
    tap(ann, Button::jump, 60);
    CHECK((*this)[ann].body.feet().y > 4);

    fill(level.world, {0, 9, 0}, {7, 9, 0}, "lamp");
    set("match.lightsout on");
    run_seconds(30);
    CHECK(world().lamp_count() == 2);
    set("global.mode create");
    CHECK(world().lamp_count() == 8);
}

TEST_CASE("a level with no entities gets every pickup and both flags") {
    const Level level = starter_level(shipped_kinds());
    const std::vector<Item> items = usable_items(level, usable_spawns(level));
    for (std::size_t kind = 0; kind < static_cast<std::size_t>(EntityKind::spawn); ++kind)
        CHECK(std::ranges::count(items, static_cast<EntityKind>(kind), &Item::kind) > 0);
    for (const Item& item : items) CHECK(can_stand_in(level.world, item.cell));
}

TEST_CASE_FIXTURE(LocalParty, "battle damage reaches a late joiner and never the saved level") {
    command(
        "global.mode create; edit.set 5 1 0 glass; edit.item 9 0 9 rail; global.mode play; level.save "
        "before");
    Client& ann = join("ann", true);
    const std::string whole = command("world.hash");
    command("player.teleport ann 0.5 0 0.5 90 0");
    run_ticks(5);
    ann.controls().set(Button::fire, true);
    run_ticks(30);
    CHECK_MENTIONS(command("world.block 5 1 0"), "air");
    CHECK(join("late").replica().world.hash() == ann.replica().world.hash());
    command("level.save after");
    CHECK(must(read_file(data_folder() / "levels/before.cblevel")) ==
          must(read_file(data_folder() / "levels/after.cblevel")));
    must(ask(ann, "global.mode create"));
    CHECK_MENTIONS(whole, ann.replica().world.hash());
    must(ask(ann, "level.load after"));
    CHECK(ann.replica().pickups.size() == 1);
}

TEST_CASE_FIXTURE(LocalParty, "the players vote for the next level") {
    command("level.save flat; match.timelimit 0.02; match.results 2");
    Client& ann = join("ann");
    run_until([&] { return !ann.replica().ballot.levels.empty(); });
    command("match.timelimit 0");
    const std::string second = ann.replica().ballot.levels.at(1);
    CHECK(second != "flat");
    CHECK(must(ask(ann, "vote 2")) == "voted for " + second);
    run_until([&] { return ann.is_playing() && ann.replica().roster.level_name == second; });
    CHECK(ann.replica().match.phase == Phase::playing);
}

TEST_CASE_FIXTURE(LocalParty, "a bot leaves when a person needs its place") {
    command("bots.count 64");
    Client& ann = join("ann");
    CHECK(std::ranges::count(ann.replica().roster.players, true, &RosterEntry::is_bot) == 63);
    command("bots.count 2");
    run_ticks(2);
    CHECK(ann.status().players.size() == 3);
}

TEST_CASE_FIXTURE(Contest, "overtime ends in a draw and a pause holds the warm-up") {
    set("match.mode ctf; match.timelimit 0.05");
    run_seconds(124);
    CHECK(match().phase == Phase::results);
    CHECK(match().winning_team == Team::none);

    set("match.warmup 60");
    simulation.restart(true);
    simulation.set_paused(true);
    for (const PlayerId id : {ann, bob}) simulation.set_ready(id, true);
    run(5);
    CHECK(match().phase == Phase::warmup);
}

TEST_CASE_FIXTURE(Contest, "spectating is no way out of a fight") {
    shoot(ann, bob);
    simulation.set_spectating(bob, true);
    CHECK((*this)[ann].kills == 1);
}

TEST_CASE("flags stand apart on a level with one spawn") {
    Level level = starter_level(shipped_kinds());
    set_spawns(level, {{0, 0, 0}});
    Scrimmage game(level);
    game.set("match.mode ctf");
    CHECK(glm::distance(to_blocks(game.match().flags.at(0).home_mm),
                        to_blocks(game.match().flags.at(1).home_mm)) > 20);
}

TEST_CASE_FIXTURE(LocalParty, "bots start inside a room that was just built round them") {
    command(
        "bots.count 3; level.new empty; global.mode create; edit.fill -12 -1 -12 12 5 12 stone; edit.fill "
        "-11 0 -11 11 4 11 air; global.mode play");
    for (const auto& [id, state] : join("ann").status().players) CHECK(state.body.position_mm.y < 4000);
}

}  // namespace

}  // namespace cinder
