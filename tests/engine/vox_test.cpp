#include "engine/formats/vox.hpp"

#include "engine/voxel/census.hpp"
#include "engine/voxel/diff_builder.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

std::string ints(std::initializer_list<int> numbers) {
    std::string bytes;
    for (const int number : numbers) {
        for (const int shift : {0, 8, 16, 24}) bytes += static_cast<char>(number >> shift);
    }
    return bytes;
}

std::string dict(std::initializer_list<std::string> keys_and_values) {
    std::string bytes = ints({static_cast<int>(keys_and_values.size() / 2)});
    for (const std::string& text : keys_and_values) bytes += ints({static_cast<int>(text.size())}) + text;
    return bytes;
}

std::string vox_chunk(const std::string& id, const std::string& content) {
    return id + ints({static_cast<int>(content.size()), 0}) + content;
}

std::string transform(int id, int child, std::initializer_list<std::string> key = {}, int layer = -1) {
    return vox_chunk("nTRN", ints({id, 0, child, -1, layer, 1}) + dict(key));
}

// One voxel of index 2 at (3, 0, 1), in a model of 4 x 2 x 2 that shape 9 shows.
const std::string one_voxel = vox_chunk("SIZE", ints({4, 2, 2})) + vox_chunk("XYZI", ints({1, 0x02010003}));
const std::string its_shape = vox_chunk("nSHP", ints({9, 0, 1, 0, 0}));

std::string vox_file(const std::string& chunks) {
    return "VOX " + ints({150}) + "MAIN" + ints({0, static_cast<int>(chunks.size())}) + chunks;
}

Result<World> import_model(ByteView file) {
    World world(shipped_kinds());
    CINDER_TRY(read_vox(file, block_of("plain").kind(), block_of("lamp_small").kind())
                   .and_then([&](const BlockDiff& diff) { return world.apply(diff); }));
    return world;
}

Result<World> import_chunks(const std::string& chunks) {
    return import_model(bytes_of(vox_file(chunks)));
}

TEST_CASE("a model with no scene has the default palette and z up") {
    CHECK(must(import_chunks(one_voxel + vox_chunk("rCAM", "skip"))).at({3, 1, -1}) ==
          block_of("plain", Rgb{0xffffcc}));
}

TEST_CASE("transforms nest and turn the middles of cells") {
    // From the pivot it is at (1, -1, 0). Code 17 sends (x, y, z) to (-y, x, z).
    const std::string scene = transform(0, 1, {"_t", "10 0 0", "_r", "17"}) +
                              vox_chunk("nGRP", ints({1, 0, 3, 2, 3, 4})) + transform(2, 9, {"_t", "5 0 7"}) +
                              transform(3, 9) + transform(4, 9, {"_t", "0 0 50"}, 6) +
                              vox_chunk("LAYR", ints({6}) + dict({"_hidden", "1"}));
    const World world = must(import_chunks(one_voxel + its_shape + scene));
    CHECK(take_census(world).blocks == 2);
    CHECK(world.is_solid({10, 0, -2}));
    CHECK(world.is_solid({10, 7, -7}));
}

TEST_CASE("only a colour that emits becomes a lamp") {
    const auto lamps_with = [](std::initializer_list<std::string> material) {
        return must(import_chunks(one_voxel + vox_chunk("MATL", ints({2}) + dict(material)))).lamp_count();
    };
    CHECK(lamps_with({"_type", "_emit", "_emit", "0.5"}) == 1);
    CHECK(lamps_with({"_type", "_emit", "_weight", "1"}) == 1);
    CHECK(lamps_with({"_type", "_emit"}) == 0);
    CHECK(lamps_with({"_type", "_metal", "_emit", "0.5"}) == 0);
}

TEST_CASE("a damaged model is refused with its cause") {
    const auto refusal_of = [](const std::string& scene) {
        return error_of(import_chunks(one_voxel + its_shape + scene));
    };
    CHECK_MENTIONS(refusal_of(transform(0, 1) + transform(1, 0)), "holds itself");
    CHECK_MENTIONS(refusal_of(transform(0, 5)), "missing");
    CHECK_MENTIONS(refusal_of(transform(0, 9, {"_r", "0"})), "rotation");
    CHECK_MENTIONS(refusal_of(transform(0, 9, {"_t", "2147483647 0 0"})), "coordinates run from");
    CHECK_MENTIONS(refusal_of(vox_chunk("TDCZ", "")), "Teardown");
    std::string doubling = transform(0, 100);
    for (int id = 100; id < 160; ++id)
        doubling += vox_chunk("nGRP", id < 159 ? ints({id, 0, 2, id + 1, id + 1}) : ints({id, 0, 0}));
    CHECK_MENTIONS(refusal_of(doubling), "past the limit");

    const std::string file = vox_file(one_voxel + its_shape + transform(0, 9));
    for (std::size_t size = 0; size < file.size(); ++size)
        CHECK_FALSE(import_model(bytes_of(file.substr(0, size))));
}

TEST_CASE("a written model comes back cell for cell across tiles") {
    Dice dice(32);
    World world(shipped_kinds());
    for (std::uint32_t i = 0; i < 250; ++i)
        put(world, dice.cell(Box::around(glm::ivec3(0), 400)), i % 9 == 0 ? "lamp_small" : "plain",
            Rgb{i * 0x10101});
    CHECK(must(import_model(must(write_vox(world)).file)).hash() == world.hash());
}

TEST_CASE("too many colours are reduced to near ones and lamps stay lamps") {
    Dice dice(33);
    World world(shipped_kinds());
    const Box cells{glm::ivec3(0), glm::ivec3(12)};
    for (const glm::ivec3 cell : cells) put(world, cell, cell.y == 0 ? "lamp" : "plain", dice.colour());
    const Exported exported = must(write_vox(world));
    CHECK_MENTIONS(exported.notes.at(0), "reduced to 255");
    const World read = must(import_model(exported.file));
    CHECK(read.lamp_count() == world.lamp_count());
    for (const glm::ivec3 cell : cells)
        REQUIRE(glm::distance(read.at(cell).tint().unit(), world.at(cell).tint().unit()) < 0.3f);
}

TEST_CASE("a census and a built diff agree with counting cell by cell") {
    Dice dice(34);
    const Box space = Box::around(glm::ivec3(0), 40);
    World built(shipped_kinds());
    World plain(shipped_kinds());
    DiffBuilder diff;
    for (int i = 0; i < 300; ++i) {
        const Box cells = Box::around(dice.cell(space.grown(-6)), dice.between(0, 5));
        const Block block = dice.one_in(3) ? Block() : block_of("plain", dice.colour());
        diff.add(cells, block);
        must(plain.apply(fill_diff(cells, block)));
    }
    must(built.apply(diff.finish()));
    CHECK(built.hash() == plain.hash());

    Census counted;
    for (const glm::ivec3 cell : space) {
        if (!plain.is_solid(cell)) continue;
        counted.bounds = counted.bounds.joined(Box::around(cell));
        ++counted.blocks;
        for (int face = 0; face < 6; ++face)
            counted.exposed_faces += !plain.is_solid(cell + along(face / 2, face % 2 * 2 - 1));
    }
    const Census census = take_census(built);
    CHECK(census.bounds == counted.bounds);
    CHECK(census.blocks == counted.blocks);
    CHECK(census.exposed_faces == counted.exposed_faces);
}

}  // namespace

}  // namespace cinder
