#include "game/sim/movement.hpp"

#include "game/client/preferences.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

struct Walker {
    World world{shipped_kinds()};
    Rules rules;
    PlayerState player{.body = {.position_mm = {-10'500, 0, -10'500}}};
    int highest_mm = 0;
    int shots = 0;

    Walker() {
        fill(world, {-60, -1, -60}, {60, -1, 60}, "stone");
        hold({}, 1);
    }

    void hold(std::initializer_list<Button> buttons, int ticks, double yaw = 90) {
        Input input{.look = Look::from_degrees({yaw, 0})};
        for (const Button button : buttons) input.buttons |= button_bit(button);
        for (int tick = 0; tick < ticks; ++tick) {
            shots += step_player(0, player, input, world, rules).has_value();
            highest_mm = std::max(highest_mm, feet().y);
        }
    }
    [[nodiscard]] glm::ivec3 feet() const { return player.body.position_mm; }
};

TEST_CASE("directions follow yaw and pitch") {
    Dice dice(21);
    for (int round = 0; round < 1000; ++round) {
        const Look look = Look::from_degrees({dice.real(-720, 720), dice.real(-90, 90)});
        const glm::dvec2 angle = glm::radians(look.degrees());
        const glm::dvec3 expected(std::sin(angle.x) * std::cos(angle.y), std::sin(angle.y),
                                  -std::cos(angle.x) * std::cos(angle.y));
        CHECK(glm::distance(look.direction(), expected) < 1e-9);
    }
}

TEST_CASE_FIXTURE(Walker, "running is as fast diagonally as straight and stops when the keys do") {
    hold({Button::forward}, 20);
    CHECK(player.body.velocity_mm_s == glm::ivec3(7000, 0, 0));
    hold({Button::forward, Button::right}, 20);
    CHECK(glm::length(to_blocks(player.body.velocity_mm_s)) == doctest::Approx(7).epsilon(0.001));
    CHECK(player.body.velocity_mm_s.z > 0);
    hold({}, 20);
    CHECK(player.body.velocity_mm_s == glm::ivec3(0));
}

TEST_CASE_FIXTURE(Walker, "a jump rises 1.3 blocks and twice the power gives four times that") {
    for (const double power : {1, 2}) {
        rules.jump_power = power;
        hold({Button::jump}, 1);
        hold({}, 100);
        CHECK(highest_mm == doctest::Approx(1300 * power * power).epsilon(0.01));
        CHECK(feet().y == 0);
    }
}

TEST_CASE_FIXTURE(Walker, "one block is a step and two are a wall") {
    fill(world, {-8, 0, -20}, {0, 0, 0}, "stone");
    fill(world, {-4, 1, -20}, {0, 2, 0}, "stone");
    hold({Button::forward}, 120);
    CHECK(feet() == glm::ivec3(-4300, 1000, -10'500));
}

TEST_CASE_FIXTURE(Walker, "a step under a low ceiling is not taken") {
    fill(world, {-8, 0, -20}, {0, 0, 0}, "stone");
    fill(world, {-20, 2, -20}, {0, 2, 0}, "stone");
    hold({Button::forward}, 60);
    CHECK(feet() == glm::ivec3(-8300, 0, -10'500));
}

TEST_CASE_FIXTURE(Walker, "the blaster fires six bolts a second and a builder fires none") {
    hold({Button::fire}, 120);
    CHECK(shots == 12);
    player.flying = true;
    hold({Button::fire, Button::jump}, 60);
    hold({}, 60);
    CHECK(shots == 12);
    CHECK(feet().y > 10'000);
}

TEST_CASE_FIXTURE(Walker, "no input puts a player inside a block even under extreme rules") {
    Dice dice(22);
    fill(world, {-21, -1, -21}, {21, 21, 21}, "stone");
    fill(world, {-20, 0, -20}, {20, 20, 20}, "air");
    for (int block = 0; block < 2000; ++block) put(world, dice.cell({{-20, 0, -20}, {20, 12, 20}}), "stone");
    fill(world, {-12, 0, -12}, {-9, 3, -9}, "air");
    for (const Rules& extreme :
         {Rules(), Rules{.jump_power = 10, .run_speed = 100, .gravity = 200}, Rules{.gravity = 0}}) {
        Input input;
        for (int tick = 0; tick < 5000; ++tick) {
            if (dice.one_in(15)) input = {dice.bytes(1)[0], Look::from_degrees({dice.real(0, 360), 0})};
            step_player(0, player, input, world, extreme);
            REQUIRE_FALSE(overlaps_blocks(world, player_box_mm(feet())));
            REQUIRE(Box::around(glm::ivec3(0), 21'000).contains(feet()));
        }
    }
}

TEST_CASE("a look toward a direction points that way") {
    Dice dice(50);
    for (int round = 0; round < 1000; ++round) {
        const glm::dvec3 direction = glm::normalize(dice.point(1));
        CHECK(glm::distance(Look::toward(direction).direction(), direction) < 0.0005);
    }
}

TEST_CASE_FIXTURE(Walker, "a sprint lasts as long as stamina and standing brings it back fastest") {
    hold({Button::forward, Button::sprint}, 60);
    CHECK(player.body.velocity_mm_s.x == 10'010);
    hold({Button::forward, Button::sprint}, 230);
    CHECK(player.body.velocity_mm_s.x == 7000);
    const PlayerState tired = player;
    hold({Button::forward}, 60);
    const int after_running = player.body.stamina;
    player = tired;
    hold({}, 60);
    CHECK(player.body.stamina > after_running + 1000);
}

TEST_CASE_FIXTURE(Walker, "a crouch fits a gap of one block and lasts until there is room") {
    fill(world, {-8, 1, -20}, {-4, 3, 0}, "stone");
    hold({Button::forward, Button::crouch}, 80);
    hold({}, 10);
    CHECK(feet().x > -7000);
    CHECK(player.body.crouched);
    hold({Button::forward}, 90);
    CHECK_FALSE(player.body.crouched);
}

TEST_CASE_FIXTURE(Walker, "a ladder is climbed and a pad throws") {
    fill(world, {-8, 0, -11}, {-8, 5, -11}, "ladder");
    fill(world, {-7, 0, -11}, {20, 5, -11}, "stone");
    hold({Button::forward}, 150);
    CHECK(feet().y == 6000);
    put(world, cell_at(player.body.feet()) - along(1), "jump_pad");
    hold({}, 60);
    CHECK(std::abs(highest_mm - 14'300) < 100);
}

TEST_CASE_FIXTURE(Walker, "a jump just after a ledge still counts and a late one does not") {
    fill(world, {-8, -1, -60}, {60, -1, 60}, "air");
    while (player.body.on_ground) hold({Button::forward}, 1);
    const PlayerState off_the_edge = player;
    for (const int ticks_late : {20, 4}) {
        player = off_the_edge;
        hold({Button::forward}, ticks_late);
        hold({Button::jump}, 20);
        CHECK((highest_mm > 1000) == (ticks_late == 4));
    }
}

}  // namespace
}  // namespace cinder
