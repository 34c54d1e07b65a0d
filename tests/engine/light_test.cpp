#include <bit>

#include "engine/light/moving_lights.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/reference_light.hpp"

namespace cinder {
namespace {

World cluttered_world(Dice& dice, int edits) {
    World world(shipped_kinds());
    for (int edit = 0; edit < edits; ++edit) dice.edit(world, Box::around(glm::ivec3(0), 18));
    return world;
}

TEST_CASE("the flood equals a queue search in every cell") {
    Dice dice(9);
    Flood flood;
    int cells_round_corners = 0;
    for (int round = 0; round < 30; ++round) {
        World world = cluttered_world(dice, 10 * round);
        const Lamp lamp{dice.cell(Box::around(glm::ivec3(0), 12)), round % 3 == 0 ? 31 : dice.between(2, 30)};
        put(world, lamp.cell, dice.one_in(2) ? "air" : "lamp");
        CellMap<double> distances;
        const Flooded flooded = flood.spread(world, lamp);
        for (const FloodLayer& layer : flooded.layers) {
            for (const glm::ivec3 bit : Box{{0, 0, 0}, {64, 1, 64}}) {
                if (((layer.lit_rows >> bit.z) & 1) == 0 || ((layer.rows[bit.z] >> bit.x) & 1) == 0) continue;
                const glm::ivec3 offset(bit.x - lamp.radius, layer.dy, bit.z - lamp.radius);
                REQUIRE(flooded.bounds.contains(lamp.cell + offset));
                REQUIRE(
                    distances.emplace(lamp.cell + offset, glm::length(glm::dvec3(offset)) + 3 * layer.back)
                        .second);
                cells_round_corners += layer.back > 0 ? 1 : 0;
            }
        }
        CHECK(distances == reference_distances(world, lamp));
    }
    CHECK(cells_round_corners > 1000);
}

TEST_CASE("light after random edits equals light worked out afresh") {
    Dice dice(10);
    World world(shipped_kinds());
    std::vector<LampSums> sums;
    for (const glm::ivec3 chunk : Box{glm::ivec3(-1), glm::ivec3(1)})
        sums.emplace_back(cells_of(chunk).grown(1));
    std::vector<LampSums*> targets(sums.size());
    std::ranges::transform(sums, targets.begin(), [](LampSums& target) { return &target; });
    for (int edit = 0; edit < 120; ++edit) {
        const World before = world;
        dice.edit(world, Box::around(glm::ivec3(0), 20));
        relight(targets, before, world);
    }

    CellMap<glm::dvec3> expected = reference_lamp_sums(world);
    REQUIRE(world.lamp_count() > 10);
    const double rounding = static_cast<double>(world.lamp_count()) * 2 / lamp_sum_unit;
    for (const LampSums& edited : sums) {
        const LampSums fresh = light_afresh(world, edited.cells()).lamps;
        int wrong = 0;
        for (const glm::ivec3 cell : edited.cells()) {
            const glm::dvec3 sum = expected.try_emplace(cell, 0).first->second;
            wrong += edited.sum(cell) != fresh.sum(cell) ||
                     glm::distance(glm::dvec3(edited.sum(cell)) / double{lamp_sum_unit}, sum) > rounding ||
                     glm::distance(glm::dvec3(edited.shown(cell)), 1.0 - glm::exp(-sum)) > 0.01;
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("red and blue give magenta and removal restores the old values exactly") {
    World red(shipped_kinds());
    put(red, {-3, 0, 0}, "lamp", Rgb{0xff0000});
    World both = red;
    put(both, {3, 0, 0}, "lamp", Rgb{0x0000ff});
    const LampSums before = light_afresh(red, Box::around(glm::ivec3(0), 8)).lamps;
    LampSums sums = before;

    relight(std::array{&sums}, red, both);
    const glm::vec3 between = sums.shown({0, 0, 0});
    CHECK(between.r > 0.5f);
    CHECK(between == glm::vec3(between.r, 0, between.r));
    CHECK(before.shown({0, 0, 0}).b == 0);

    relight(std::array{&sums}, both, red);
    for (const glm::ivec3 cell : sums.cells()) REQUIRE(sums.sum(cell) == before.sum(cell));
}

TEST_CASE("glass lets light through and stone does not") {
    for (const std::string wall : {"glass", "stone"}) {
        World world(shipped_kinds());
        fill(world, {-2, -2, -2}, {2, 2, 2}, wall);
        fill(world, {-1, -1, -1}, {1, 1, 1}, "air");
        put(world, {0, 0, 0}, "lamp");
        CHECK((light_afresh(world, Box::around({3, 0, 0})).lamps.shown({3, 0, 0}).r > 0) ==
              (wall == "glass"));
        CHECK(light_afresh(world, Box::around({1, 0, 0})).daylight.sky({1, 0, 0}) ==
              (wall == "glass" ? 1 : 0));
    }
}

TEST_CASE("sky and sun equal their plain versions") {
    Dice dice(11);
    for (const Box cells :
         {cells_of({-1, -1, 0}).grown(1), cells_of({0, 0, -1}).grown(1), Box::around({3, -9, 2})}) {
        World world = cluttered_world(dice, 150);
        fill(world, {-25, 22, -25}, {12, 22, 25}, "stone");
        fill(world, {20, 90, 10}, {60, 90, 30}, "stone");
        const Daylight daylight(world, cells);
        CellMap<int> levels = reference_sky_levels(world, cells);
        int wrong_sky = 0;
        int wrong_sun = 0;
        for (const glm::ivec3 cell : cells) {
            wrong_sky += daylight.sky(cell) * open_sky_level != static_cast<float>(levels[cell]);
            wrong_sun += daylight.sees_sun(cell) != reference_sees_sun(world, cell);
        }
        CHECK(wrong_sky == 0);
        CHECK(wrong_sun == 0);
    }
}

TEST_CASE("a moving light stops at a wall and is redone only when something changes") {
    World world(shipped_kinds());
    fill(world, {2, -20, -20}, {2, 20, 20}, "stone");
    const std::array lamps = {Lamp{{0, 0, 0}, 8, glm::vec3(1)}};
    MovingLights lights;
    CHECK(lights.update(world, lamps, {}).size() == 1);
    CHECK(lights.all()[0].sums.shown({1, 0, 0}).r > 0.4f);
    CHECK(lights.all()[0].sums.shown({3, 0, 0}).r == 0);
    CHECK(lights.update(world, lamps, {}).empty());

    put(world, {2, 0, 0}, "air");
    CHECK_FALSE(lights.update(world, lamps, std::array{Box::around({2, 0, 0})}).empty());
    CHECK(lights.all()[0].sums.shown({3, 0, 0}).r > 0);
}

TEST_CASE("a ceiling of large lamps does not overflow and comes away exactly") {
    World one(shipped_kinds());
    put(one, {0, -9, 0}, "lamp_small");
    World ceiling = one;
    fill(ceiling, {-20, 3, -20}, {20, 3, 20}, "lamp_large", Rgb{0xffffff});
    const Box cells{{-8, -8, -8}, {8, 3, 8}};
    const LampSums before = light_afresh(one, cells).lamps;

    LampSums sums = before;
    relight(std::array{&sums}, one, ceiling);
    CHECK(sums.sum({0, 2, 0}).b > 500 * lamp_sum_unit);
    for (const glm::ivec3 cell : cells) REQUIRE(sums.shown(cell).b > 0.99f);
    relight(std::array{&sums}, ceiling, one);
    for (const glm::ivec3 cell : cells) REQUIRE(sums.sum(cell) == before.sum(cell));
}

TEST_CASE("shown light follows its formula and never falls by more than rounding") {
    for (int sum = 1; sum <= 0xffff; ++sum) {
        const int shown = shown_of(static_cast<std::uint16_t>(sum));
        REQUIRE(std::abs(shown / 65536.0 - (1 - std::exp(-sum / double{lamp_sum_unit}))) < 0.002);
        REQUIRE(shown >= shown_of(static_cast<std::uint16_t>(sum - 1)) - 2);
    }
}

}  // namespace
}  // namespace cinder
