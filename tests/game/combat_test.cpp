#include "tests/support/scrimmage.hpp"

namespace cinder {
namespace {

struct Firing : Scrimmage {
    PlayerId ann = add_player({0.5, 0, 0.5}, 90);
    PlayerId bob = add_player({8.5, 0, 0.5}, 270);

    void move_bob(glm::dvec3 feet) {
        simulation.teleport(bob, to_mm(feet), {});
        run(2);
        aim(ann, (*this)[bob].body.chest());
    }
    int damage_of(Button button, int ticks = 60) {
        const int before = (*this)[bob].health;
        tap(ann, button, ticks);
        const int damage = before - (*this)[bob].health;
        for (int heal = 0; heal < 3 && (*this)[bob].is_alive(); ++heal) give(bob, EntityKind::health);
        return damage;
    }
    void build(glm::ivec3 corner, glm::ivec3 opposite, std::string_view kind) {
        fill(level.world, corner, opposite, kind);
        simulation.level_edited();
    }
};

TEST_CASE_FIXTURE(Firing, "the scatter gun is deadly near and weak far and both barrels cost two") {
    give(ann, EntityKind::scatter);
    move_bob({3, 0, 0.5});
    CHECK(damage_of(Button::fire) == 96);
    move_bob({30.5, 0, 0.5});
    CHECK(damage_of(Button::fire) < 25);
    move_bob({2, 0, 0.5});
    CHECK(damage_of(Button::second_fire) == full_health);
    CHECK((*this)[ann].body.stock(Stock::shells) == 6);
}

TEST_CASE_FIXTURE(Firing, "the rail hits at once and not through a wall and gives way when empty") {
    give(ann, EntityKind::rail);
    move_bob({75.5, 0, 0.5});
    CHECK(damage_of(Button::fire, 0) == 75);
    build({40, 0, -5}, {40, 5, 5}, "stone");
    for (int shot = 0; shot < 5; ++shot) CHECK(damage_of(Button::fire) == 0);
    CHECK((*this)[ann].body.weapon == Weapon::blaster);
}

TEST_CASE_FIXTURE(Firing, "a bank shot goes round a wall") {
    build({4, 0, -1}, {4, 5, 2}, "stone");
    build({-5, 0, -4}, {15, 5, -4}, "stone");
    aim(ann, {4.5, 1.4, -3});
    CHECK(damage_of(Button::fire) == 0);
    CHECK(damage_of(Button::second_fire) == 30);
}

TEST_CASE_FIXTURE(Firing, "a rocket splashes and pushes and digs a crater that grows back round nobody") {
    const std::string whole = level.world.hash();
    set("match.regrow 3");
    give(ann, EntityKind::rocket);
    aim(ann, {7.5, 0, 2.5});
    const int damage = damage_of(Button::fire);
    CHECK((damage > 30 && damage < 70));
    CHECK((*this)[bob].body.feet().z < -1);
    CHECK_FALSE(world().is_solid({7, -1, 2}));
    CHECK(level.world.hash() == whole);

    move_bob({7.5, -1, 2.5});
    for (int tick = 0; tick < 400; ++tick, run(1))
        REQUIRE_FALSE(overlaps_blocks(world(), box_of((*this)[bob].body)));
    CHECK(world().hash() != whole);
    move_bob({20.5, 0, 0.5});
    run(60);
    CHECK(world().hash() == whole);
}

TEST_CASE_FIXTURE(Firing, "a rocket jump goes higher than five blocks and costs a third of one's health") {
    give(ann, EntityKind::rocket);
    run(20);
    inputs[ann].look = Look::from_degrees({90, -90});
    inputs[ann].buttons = button_bit(Button::jump) | button_bit(Button::fire);
    run(1);
    inputs[ann].buttons = 0;
    run(35);
    CHECK((*this)[ann].body.feet().y > 5);
    CHECK((*this)[ann].health > 60);
    CHECK((*this)[ann].health < 85);
}

TEST_CASE_FIXTURE(Firing, "the rules say what breaks") {
    build({3, 0, 5}, {3, 0, 5}, "glass");
    build({3, 0, -5}, {3, 0, -5}, "lamp");
    for (const std::string rule : {"none", "fragile"}) {
        set("match.destruction " + rule);
        for (const double z : {5.5, -4.5}) {
            aim(ann, {3.5, 0.5, z});
            tap(ann, Button::fire);
        }
        CHECK(world().is_solid({3, 0, 5}) == (rule == "none"));
        CHECK(world().kind_at({3, 0, -5}).name == (rule == "none" ? "lamp" : "lamp_broken"));
    }
    give(ann, EntityKind::rocket);
    aim(ann, {-8, 0, 0});
    tap(ann, Button::fire);
    CHECK(world().is_solid({-8, -1, 0}));
}

TEST_CASE_FIXTURE(Firing, "cover stops bolts and is never placed in a player") {
    aim(bob, {6.5, 0, 0.5});
    tap(bob, Button::cover);
    CHECK(world().is_solid({6, 0, 0}));
    inputs[bob].buttons = button_bit(Button::crouch);
    move_bob({7.5, 0, 0.5});
    CHECK(damage_of(Button::fire) == 0);

    aim(bob, {7.5, 0, 0.5});
    tap(bob, Button::cover);
    CHECK_FALSE(world().is_solid({7, 0, 0}));
    CHECK((*this)[bob].body.stock(Stock::covers) == 2);
}

TEST_CASE_FIXTURE(Firing, "a guard stops punches for stamina and armour takes two thirds") {
    move_bob({2, 0, 0.5});
    CHECK(damage_of(Button::punch, 0) == 35);
    CHECK((*this)[ann].body.stamina < full_stamina - 1000);
    inputs[bob].buttons = button_bit(Button::guard);
    move_bob({2, 0, 0.5});
    CHECK(damage_of(Button::punch, 0) == 0);
    CHECK((*this)[bob].body.stamina < full_stamina - 3000);

    inputs[bob].buttons = 0;
    give(bob, EntityKind::armour);
    move_bob({8.5, 0, 0.5});
    CHECK(damage_of(Button::fire) == 7);
}

TEST_CASE_FIXTURE(Firing, "a pickup is only taken when needed and comes back on time") {
    move_bob({-69.5, 0, 70.5});
    CHECK(simulation.pickups()[0].is_there);
    move_bob({8.5, 0, 0.5});
    tap(ann, Button::fire);
    move_bob({-69.5, 0, 70.5});
    CHECK((*this)[bob].health == full_health);
    run_seconds(14.5);
    CHECK_FALSE(simulation.pickups()[0].is_there);
    run_seconds(1);
    CHECK(simulation.pickups()[0].is_there);
}

TEST_CASE("a spawn out of sight and reach is used whenever there is one") {
    Level level = open_floor();
    fill(level.world, {30, 0, -9}, {30, 6, 9}, "stone");
    set_spawns(level, {{-30, 0, 0}, {0, 0, 40}, {40, 0, 0}, {0, -3, 0}, {5, 0, 5}});
    fill(level.world, {0, -3, 0}, {0, -2, 0}, "air");

    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        Scrimmage game(level, seed);
        game.add_player({2.5, 0, 0.5});
        CHECK(game[game.add_bot()].body.feet().x == 40.5);
    }
}

}  // namespace

}  // namespace cinder
