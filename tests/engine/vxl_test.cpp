#include "engine/formats/vxl.hpp"

#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

// Flat water, but for the column at x = 3, z = 1.
Bytes map_with_column(const Bytes& special) {
    const Bytes water = {0, 63, 63, 0, 200, 100, 0, 127};
    Bytes file;
    for (int column = 0; column < 512 * 512; ++column) {
        const Bytes& spans = column == 512 + 3 ? special : water;
        file.insert(file.end(), spans.begin(), spans.end());
    }
    return file;
}

Result<World> import_map(ByteView file) {
    return read_vxl(file, block_of("plain").kind()).map([](const BlockDiff& diff) {
        World world(shipped_kinds());
        must(world.apply(diff));
        return world;
    });
}

TEST_CASE("spans give tops and undersides their colours and the rest dirt") {
    // A slab from depth 10 to 12 with a black underside, and ground from depth 61 down.
    const World world = must(
        import_map(map_with_column({3, 10, 10, 0, 1, 2, 3, 99, 0, 0, 0, 40, 0, 61, 61, 13, 7, 8, 9, 255})));
    CHECK(world.at({3, 54, 1}).is_air());
    CHECK(world.at({3, 53, 1}) == block_of("plain", Rgb{0x030201}));
    CHECK(world.at({3, 52, 1}) == block_of("plain", Rgb{0x674028}));
    CHECK(world.at({3, 51, 1}) == block_of("plain", Rgb{0}));
    CHECK(world.at({3, 50, 1}).is_air());
    CHECK(world.at({3, 2, 1}) == block_of("plain", Rgb{0x090807}));
    CHECK(world.at({511, 0, 511}) == block_of("plain", Rgb{0x0064c8}));
    CHECK(must(import_map(map_with_column({0, 64, 63, 0}))).at({3, 0, 1}).is_air());
}

TEST_CASE("a damaged map is refused with its cause") {
    for (const Bytes& spans : {Bytes{0, 10, 8, 0}, Bytes{0, 64, 64, 0, 0, 0, 0, 0}, Bytes{1, 5, 6, 0},
                               Bytes{1, 5, 4, 0, 0, 3, 2, 9}, Bytes{1, 5, 4, 0, 0, 65, 64, 65}}) {
        CHECK_MENTIONS(error_of(import_map(map_with_column(spans))), "damaged at column 3, 1");
    }
    Bytes file = map_with_column({0, 64, 63, 0});
    CHECK_MENTIONS(error_of(import_map(ByteView(file).first(file.size() - 1))), "cut off at column 511, 511");
    CHECK_MENTIONS(error_of(import_map({})), "cut off");
    file.push_back(0);
    CHECK_MENTIONS(error_of(import_map(file)), "follow the last column");
    CHECK_MENTIONS(error_of(import_map(bytes_of("Voxel Animation"))), "Command & Conquer");
}

TEST_CASE("a written map keeps every cell and the colour of every one that shows") {
    Dice dice(31);
    World world(shipped_kinds());
    fill(world, {0, 0, 0}, {511, 0, 511}, "plain", Rgb{0x102030});
    for (int i = 0; i < 400; ++i) {
        const glm::ivec3 corner = dice.cell({{0, 1, 0}, {40, 64, 40}});
        fill(world, corner, glm::min(corner + dice.cell({glm::ivec3(0), glm::ivec3(9)}), 63),
             dice.one_in(3) ? "air" : "plain", dice.colour());
    }
    const World read = must(import_map(write_vxl(world).file));
    int wrong = 0;
    for (const glm::ivec3 cell : Box{glm::ivec3(0), {50, 64, 50}}) {
        const bool shows =
            std::ranges::any_of(std::array{along(0), along(1), along(2)}, [&](glm::ivec3 step) {
                return !world.is_solid(cell + step) ||
                       (glm::all(glm::greaterThanEqual(cell, step)) && !world.is_solid(cell - step));
            });
        wrong += shows ? read.at(cell) != world.at(cell) : read.is_solid(cell) != world.is_solid(cell);
    }
    CHECK(wrong == 0);
}

TEST_CASE("a world that does not fit a map is moved and cut and says so") {
    World world(shipped_kinds());
    fill(world, {-300, -5, 0}, {299, -5, 0}, "plain");
    const Exported exported = write_vxl(world);
    CHECK_MENTIONS(exported.notes.at(0), "moved by 256 6 255");
    CHECK_MENTIONS(exported.notes.at(1), "88 blocks beyond");
    CHECK(must(import_map(exported.file)).at({0, 1, 255}) == block_of("plain"));
}

}  // namespace
}  // namespace cinder
