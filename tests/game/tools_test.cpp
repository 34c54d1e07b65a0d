#include <set>

#include "engine/voxel/census.hpp"
#include "game/builder/rehearsal.hpp"
#include "game/editor/shapes.hpp"
#include "tests/support/studio.hpp"

namespace cinder {
namespace {

// Checks every cell near the origin against a plain description of the shape.
void check_shape(std::string_view line, const std::function<bool(int, int, int)>& is_solid) {
    CAPTURE(line);
    const Level level = built_by(line);
    int wrong = 0;
    std::int64_t solid = 0;
    for (const glm::ivec3 cell : Box::around(glm::ivec3(0), 40)) {
        wrong += level.world.is_solid(cell) != is_solid(cell.x, cell.y, cell.z);
        solid += level.world.is_solid(cell);
    }
    CHECK(wrong == 0);
    CHECK(take_census(level.world).blocks == solid);
}

bool in_range(int value, int least, int most) {
    return value >= least && value <= most;
}

TEST_CASE("each shape has just the cells that it should") {
    check_shape("edit.sphere 1 -2 3 9 stone",
                [](int x, int y, int z) { return glm::length(glm::dvec3(x - 1, y + 2, z - 3)) < 9.5; });
    check_shape("edit.cylinder 0 5 0 4 -7 stone",
                [](int x, int y, int z) { return std::hypot(x, z) < 4.5 && in_range(y, -1, 5); });
    check_shape("edit.cylinder -33 0 0 2 40 stone #ff0000 x",
                [](int x, int y, int z) { return std::hypot(y, z) < 2.5 && in_range(x, -33, 6); });
    check_shape("edit.set 0 0 0 stone; edit.room 5 4 5 -5 -4 -5 stone", [](int x, int y, int z) {
        return std::max({std::abs(x), std::abs(y) + 1, std::abs(z)}) == 5;
    });
    check_shape("edit.line 6 -6 6 -3 3 -3 stone",
                [](int x, int y, int z) { return x == -y && x == z && in_range(x, -3, 6); });
    check_shape("edit.wall 0 0 0 4 2 4 stone", [](int x, int y, int z) {
        return in_range(x, 0, 4) && in_range(z, 0, 4) && in_range(x - z, 0, 1) && in_range(y, 0, 2);
    });
    check_shape("edit.stairs 0 0 0 1 4 -4 stone", [](int x, int y, int z) {
        return in_range(x, 0, 1) && in_range(z, -4, 0) && in_range(y, 0, -z);
    });
    check_shape("edit.stairs 0 2 0 5 0 0 stone", [](int x, int y, int z) {
        return z == 0 && in_range(x, 0, 5) && in_range(y, 0, (5 - x) / 2);
    });
}

TEST_CASE("extruding takes the joined face of one kind along") {
    const char* slabs =
        "edit.fill -35 0 0 3 0 1 stone; edit.fill 4 0 0 6 0 1 brick; edit.fill 8 0 0 9 0 1 stone;";
    const auto is_slab = [](int x, int y, int z) {
        return y == 0 && in_range(z, 0, 1) && in_range(x, -35, 9) && x != 7;
    };
    check_shape(fmt::format("{} edit.extrude 0 0 0 +y 3", slabs),
                [&](int x, int y, int z) { return is_slab(x, x <= 3 && in_range(y, 1, 3) ? 0 : y, z); });
    check_shape(fmt::format("{} edit.extrude 0 0 1 +z -1", slabs),
                [&](int x, int y, int z) { return is_slab(x, y, z) && (x > 3 || z == 0); });
    check_shape(fmt::format("{} edit.extrude 9 0 0 +x 2", slabs),
                [&](int x, int y, int z) { return is_slab(in_range(x, 10, 11) ? 9 : x, y, z); });
}

TEST_CASE_FIXTURE(Studio, "a flood reaches what a plain search does") {
    Dice dice(40);
    const Box space = Box::around(glm::ivec3(0), 12);
    for (const glm::ivec3 cell : space)
        put(open.level().world, cell, cell == glm::ivec3(0) || !dice.one_in(2) ? "stone" : "brick");
    const World before = world();
    std::set<glm::ivec3, decltype(&chunk_before)> joined({glm::ivec3(0)}, chunk_before);
    for (std::vector queue = {glm::ivec3(0)}; !queue.empty();) {
        const glm::ivec3 cell = queue.back();
        queue.pop_back();
        for (int face = 0; face < 6; ++face) {
            const glm::ivec3 next = cell + along(face / 2, face % 2 * 2 - 1);
            if (before.at(next) == block_of("stone") && joined.insert(next).second) queue.push_back(next);
        }
    }
    CHECK(joined.size() > 1000);
    run("edit.flood 0 0 0 glass");
    for (const glm::ivec3 cell : space)
        REQUIRE(world().at(cell) == (joined.contains(cell) ? block_of("glass") : before.at(cell)));
}

TEST_CASE_FIXTURE(Studio, "air floods as a basin does and not through a leak") {
    run("edit.room 0 0 0 6 6 6 stone");
    CHECK(run("edit.flood 3 2 3 glass") == "set 50 blocks to glass");
    run("edit.undo; edit.set 0 1 3 air");
    CHECK_MENTIONS(error_of(ask("edit.flood 3 2 3 glass")), "walled in");
}

TEST_CASE_FIXTURE(Studio, "grass is sown on open ground and leaves a pad alone") {
    run("edit.fill -3 -1 -3 3 0 3 grass #ffe080; edit.set 1 0 0 jump_pad; edit.grass 0 0 0 2");
    CHECK(world().at({0, 0, 0}) == block_of("turf", Rgb{0xffe080}));
    CHECK(kind_at({0, -1, 0}) == "grass");
    CHECK(kind_at({1, 0, 0}) == "jump_pad");
    run("edit.grass 0 0 0 2 off");
    CHECK(world().at({0, 0, 0}) == block_of("grass", Rgb{0xffe080}));
}

TEST_CASE_FIXTURE(Studio, "replace and paint and dirt change only what they are meant to") {
    run("edit.room -6 0 -6 6 6 6 stone; edit.set 1 0 1 stone #ff0000; edit.set 2 0 2 brick; edit.set -5 1 -4 "
        "lamp");
    CHECK(run("edit.replace 0 0 0 2 2 2 stone #ff0000 tile") == "set 1 block to tile");
    CHECK(run("edit.replace 0 0 0 2 2 2 stone moss") == "set 7 blocks to moss");
    run("edit.paint 2 0 2 1 #00ff00");
    CHECK(world().at({2, 0, 2}) == block_of("brick", Rgb{0x00ff00}));
    CHECK(world().at({4, 0, 2}) == block_of("stone"));

    run("edit.dirt -3 0 -3 8");
    const auto darkness = [&](int z) {
        float sum = 0;
        for (int x = -4; x <= -2; ++x) sum += 1 - world().at({x, 0, z}).tint().unit().g;
        return sum;
    };
    CHECK(darkness(-1) > 0);
    CHECK(darkness(-5) > 1.3f * darkness(-1));
    CHECK(world().at({-5, 1, -4}) == block_of("lamp"));
    CHECK(world().at({5, 0, 5}) == block_of("stone"));
}

TEST_CASE_FIXTURE(Studio, "a mirror repeats blocks and entities and gives a flag its rival") {
    run("edit.mirror xz 0.5 0; edit.fill 0 -1 0 9 -1 9 stone; edit.spawn 3 0 4 30; edit.item 8 0 8 red_flag");
    CHECK(take_census(world()).bounds == Box::between({-9, -1, -10}, {9, -1, 9}));
    const auto has = [&](const Entity& entity) {
        return std::ranges::count(level().entities, entity, &Entities::value_type::second) == 1;
    };
    CHECK(level().entities.size() == 6);
    CHECK(has({EntityKind::spawn, {-3, 0, 4}, 330}));
    CHECK(has({EntityKind::spawn, {3, 0, -5}, 150}));
    CHECK(has({EntityKind::blue_flag, {-8, 0, -9}}));
    run("edit.entity 1 x 5");
    CHECK(has({EntityKind::spawn, {-5, 0, -5}, 210}));
    run("edit.remove 1");
    CHECK(level().entities.size() == 2);
}

TEST_CASE_FIXTURE(Studio, "a turned copy lands as a quarter turn of yaw would have it") {
    run("edit.fill 0 0 0 3 0 1 stone; edit.set 3 0 0 brick; edit.spawn 0 1 0 0; edit.set 1 1 1 planks; "
        "edit.set 2 1 1 glass; edit.select 1 1 1 2 1 1; edit.door 2 0 0");
    run("edit.select 0 0 0 3 1 1; edit.copy; edit.rotate; edit.paste 10 0 10");
    CHECK(kind_at({11, 0, 13}) == "brick");
    CHECK(level().entities.at(3) == Entity{EntityKind::spawn, {11, 1, 10}, 90});
    const Entity& door = level().entities.at(4);
    CHECK(door.cells() == Box::between({10, 1, 11}, {10, 1, 12}));
    CHECK(door.offset == glm::ivec3(0, 0, 2));
    run("edit.remove 4");
    CHECK(kind_at({10, 1, 12}) == "glass");

    const Piece once = *workshop.desk(1).clipboard;
    run("edit.rotate 270; edit.flip x; edit.flip z; edit.rotate 180; edit.flip y; edit.flip y; edit.rotate");
    CHECK(*workshop.desk(1).clipboard == once);
    CHECK(must(decode_piece(encode_piece(once, world().kinds()), world().kinds())) == once);
}

TEST_CASE("moving and stacking and cutting go by the selection") {
    const char* start = "edit.fill 0 0 0 2 0 0 stone; edit.set 1 0 0 air; edit.select 0 0 0 3 0 0;";
    const auto on_axis = [](std::set<int> xs) {
        return [xs = std::move(xs)](int x, int y, int z) { return y == 0 && z == 0 && xs.contains(x); };
    };
    check_shape(fmt::format("{} edit.move 2 0 0; edit.move -1 0 0", start), on_axis({1, 3}));
    check_shape(fmt::format("{} edit.stack 2 -x", start), on_axis({-8, -6, -4, -2, 0, 2}));
    check_shape(fmt::format("{} edit.reflect x", start), on_axis({1, 3}));
    check_shape(fmt::format("{} edit.cut; edit.fill 10 0 0 14 0 0 stone; edit.paste 10 0 0 air", start),
                on_axis({10, 12, 14}));
}

TEST_CASE_FIXTURE(Studio, "the ghost is what the edit then does") {
    run("edit.fill -9 -1 -9 9 -1 9 stone; edit.stairs 0 0 0 4 3 1 brick; edit.spawn 0 1 0; edit.select 0 0 0 "
        "4 3 1; edit.copy; edit.rotate; edit.flip z; edit.mirror x");
    for (const char* line : {"edit.paste 3 0 4", "edit.move 1 2 3", "edit.dirt 0 0 0 4", "edit.stack 3 +y"}) {
        const Ghost ghost =
            rehearse(must(parse_line(line)).at(0), world(), level().entities, workshop.desk(1));
        Level foretold = level();
        must(apply_change(ghost.change, foretold));
        const std::string before = world().hash();
        run(line);
        CHECK(world().hash() != before);
        CHECK(world().hash() == foretold.world.hash());
        CHECK(level().entities == foretold.entities);
    }
}

TEST_CASE_FIXTURE(Studio, "an edit past a limit is refused by name and changes nothing") {
    run("edit.fill 0 0 0 99 0 99 stone; edit.select 0 0 0 99 0 99; edit.copy");
    const std::string before = world().hash();
    for (const char* line :
         {"edit.fill 0 0 0 400 400 400 stone", "edit.room 0 0 0 400 400 400 stone",
          "edit.sphere 0 0 0 2000 stone", "edit.sphere 2047 0 0 1 stone", "edit.cylinder 0 0 0 900 900 stone",
          "edit.line 0 0 0 2048 0 0 stone", "edit.wall 0 0 0 1e9 0 0 stone", "edit.extrude 0 0 0 +y 1e9",
          "edit.paste 2000 0 0", "edit.move 1e9 0 0", "edit.stack 40 +x", "edit.door",
          "edit.fill 0 0 0 99 99 99 lamp", "edit.pad 0 1 0 500 1 0",
          "edit.replace -2048 -2048 -2048 2047 2047 2047 air stone"}) {
        CAPTURE(line);
        CHECK_MENTIONS(error_of(ask(line)), "past the limit");
    }
    CHECK(world().hash() == before);
    CHECK(run("edit.undo") == "undid 10000 blocks");
}

TEST_CASE_FIXTURE(Studio, "a selection that is moved step by step harms nothing on its way") {
    run("edit.fill -6 0 -6 6 3 -6 brick; edit.fill 3 1 -3 4 1 -3 glass; edit.set -3 1 -3 lamp; edit.select 3 "
        "1 -3 4 2 -3");
    const std::string before = world().hash();
    for (const char* mirror : {"edit.mirror off", "edit.mirror x"}) {
        run(mirror);
        for (const char* step : {"edit.move 0 0 -1", "edit.spin", "edit.move 0 0 1"}) {
            for (int i = 0; i < 4; ++i) run(step);
        }
        CHECK(world().hash() == before);
    }
    run("edit.move 2 0 0");
    CHECK(kind_at({-5, 1, -3}) == "lamp");
    run("edit.undo");
    CHECK(workshop.desk(1).selection == Box::between({3, 1, -3}, {4, 2, -3}));
}

TEST_CASE_FIXTURE(Studio, "a mirror repeats what a tool does and not what it found") {
    run("edit.fill 5 0 0 5 2 2 brick; edit.set -5 0 0 lamp; edit.set -5 1 1 brick; edit.mirror x");
    run("edit.paint 5 1 1 1 #ff0000; edit.replace 5 0 0 5 2 2 brick glass");
    CHECK(take_census(world()).blocks == 11);
    CHECK(kind_at({-5, 0, 0}) == "lamp");
    CHECK(kind_at({-5, 1, 1}) == "glass");
    run("edit.mirror off; edit.select 5 0 0 5 2 2; edit.door; edit.mirror x; edit.remove 1");
    CHECK(take_census(world()).blocks == 11);
}

}  // namespace

}  // namespace cinder
