#include <algorithm>

#include "engine/voxel/swept_box.hpp"
#include "engine/voxel/swept_ray.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

// The share of the segment at which it first touches the block. It counts as in a cell from its very
// start if it starts there, and at a face from the moment that it reaches it.
std::optional<double> brute_force_touch(glm::ivec3 block, glm::dvec3 from, glm::dvec3 offset) {
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const int start = cell_at(from)[axis];
        if ((offset[axis] >= 0 && block[axis] < start) || (offset[axis] <= 0 && block[axis] > start))
            return std::nullopt;
        if (offset[axis] == 0) continue;
        const double low = (block[axis] - from[axis]) / offset[axis];
        const double high = (block[axis] + 1 - from[axis]) / offset[axis];
        enter = std::max(enter, std::min(low, high));
        leave = std::min(leave, std::max(low, high));
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

struct Scatter {
    World world{shipped_kinds()};
    std::vector<glm::ivec3> blocks;
    int hits = 0;

    Scatter(Dice& dice, const Box& area, int count) : blocks(count) {
        for (glm::ivec3& block : blocks)
            put(world, block = dice.cell(area), dice.one_in(4) ? "glass" : "stone");
    }

    void check(glm::dvec3 from, glm::dvec3 offset) {
        CAPTURE(from);
        CAPTURE(offset);
        double nearest = 2;
        for (const glm::ivec3 block : blocks)
            nearest = std::min(nearest, brute_force_touch(block, from, offset).value_or(2));
        const auto hit = sweep_ray(world, from, offset);
        REQUIRE(hit.has_value() == (nearest <= 1));
        if (!hit) return;
        ++hits;
        CHECK(world.is_solid(hit->block));
        CHECK(brute_force_touch(hit->block, from, offset) == nearest);
        CHECK(hit->distance == doctest::Approx(nearest * glm::length(offset)));
        if (world.is_solid(cell_at(from))) return;
        const glm::dvec3 normal = hit->normal;
        CHECK(glm::dot(normal, offset) < 0);
        CHECK(glm::dot(hit->point - (glm::dvec3(hit->block) + 0.5), normal) == doctest::Approx(0.5));
    }
};

TEST_CASE("the ray agrees with brute force on random rays") {
    Dice dice(5);
    Scatter scatter(dice, Box::around(glm::ivec3(0), 12), 600);
    for (int ray = 0; ray < 5000; ++ray) {
        const glm::dvec3 from = dice.point(16);
        scatter.check(from, dice.point(30));
    }
    CHECK(scatter.hits > 500);
}

TEST_CASE("the ray agrees with brute force along faces and through edges and corners") {
    Dice dice(6);
    Scatter scatter(dice, Box::around({-32, 0, 32}, 8), 250);
    for (int ray = 0; ray < 10'000; ++ray) {
        const glm::dvec3 from = glm::dvec3(dice.cell(Box::around({-64, 0, 64}, 18))) / 2.0;
        const glm::ivec3 direction = dice.cell(Box::around(glm::ivec3(0), 2));
        scatter.check(from, direction * dice.between(0, 12));
    }
    CHECK(scatter.hits > 1000);
}

TEST_CASE("the ray agrees with brute force across the whole world") {
    Dice dice(7);
    Scatter scatter(dice, world_cells, 200);
    for (int ray = 0; ray < 1000; ++ray) {
        const glm::dvec3 from = dice.point(world_reach);
        const glm::dvec3 block = scatter.blocks[ray % scatter.blocks.size()];
        scatter.check(from, (block + 0.5 + dice.point(0.8) - from) * 1.1);
    }
    CHECK(scatter.hits > 300);
}

TEST_CASE("the ray does not slip between blocks that meet at an edge") {
    World world(shipped_kinds());
    put(world, {-1, 0, 0}, "stone");
    put(world, {0, 0, -1}, "stone");
    CHECK(sweep_ray(world, {-0.5, 0.5, -0.5}, {1, 0, 1}));
    CHECK(sweep_ray(world, {0.5, 0.5, 0.5}, {-1, 0, -1}));
    const RayHit inside = must(sweep_ray(world, {-0.5, 0.5, 0.5}, {5, 0, 0}));
    CHECK(inside.distance == 0);
    CHECK(inside.normal == glm::ivec3(0));
}

TEST_CASE("the ray meets whichever of a wall and an obstacle comes first") {
    World world(shipped_kinds());
    put(world, {5, 0, 0}, "stone");
    const std::array obstacles = {Obstacle{{7, 0, 0}, {8, 1, 1}, 1}, Obstacle{{2, 0, 0}, {3, 1, 1}, 2}};
    const RayHit first = must(sweep_ray(world, {0, 0.5, 0.5}, {100, 0, 0}, obstacles));
    CHECK(first.obstacle == 2);
    CHECK(first.normal == glm::ivec3(-1, 0, 0));
    CHECK_FALSE(must(sweep_ray(world, {4, 0.5, 0.5}, {100, 0, 0}, obstacles)).obstacle);
}

TEST_CASE("a box stops flush against a thin wall at any speed and on any side") {
    for (int face = 0; face < 6; ++face) {
        const glm::ivec3 direction = along(face / 2, face % 2 == 0 ? -1 : 1);
        World world(shipped_kinds());
        put(world, glm::ivec3(-100) + direction * 50, "glass");
        const Box box = Box{glm::ivec3(200), glm::ivec3(800)}.moved(glm::ivec3(-100 * mm_per_block));
        for (const int distance_mm : {49'201, 51'000, 3'000'000}) {
            const BoxMove move = sweep_box(world, box, direction * distance_mm);
            CHECK(move.moved_mm == direction * 49'200);
            CHECK(move.blocked[face / 2]);
        }
        CHECK_FALSE(sweep_box(world, box, direction * 49'200).blocked[face / 2]);
    }
}

TEST_CASE("a box never ends up in a block and moves in full when nothing is in the way") {
    Dice dice(8);
    const Scatter scatter(dice, Box::around(glm::ivec3(0), 10), 500);
    int blocked_moves = 0;
    for (int round = 0; round < 5000; ++round) {
        const Box box = Box{{0, 0, 0}, {600, 1800, 600}}.moved(to_mm(dice.point(10)));
        const glm::ivec3 offset = to_mm(dice.point(dice.one_in(2) ? 0.4 : 15));
        if (overlaps_blocks(scatter.world, box)) continue;
        const BoxMove move = sweep_box(scatter.world, box, offset);
        CHECK_FALSE(overlaps_blocks(scatter.world, box.moved(move.moved_mm)));
        CHECK(glm::any(move.blocked) == (move.moved_mm != offset));
        if (!overlaps_blocks(scatter.world, box.joined(box.moved(offset)))) CHECK(move.moved_mm == offset);
        blocked_moves += glm::any(move.blocked) ? 1 : 0;
    }
    CHECK(blocked_moves > 500);
}

}  // namespace
}  // namespace cinder
