#include "tests/support/fixtures.hpp"
#include "tests/support/reference_light.hpp"

namespace cinder {
namespace {

TEST_CASE("a world holds what a plain map of cells holds") {
    Dice dice(3);
    World world(shipped_kinds());
    CellMap<Block> model;
    const Box area = Box::around(glm::ivec3(0), 20);
    for (int edit = 0; edit < 3000; ++edit) {
        const glm::ivec3 corner = dice.cell(area);
        const Box cells = Box::between(corner, dice.one_in(150) ? dice.cell(area) : corner);
        const auto kind = static_cast<KindId>(
            dice.one_in(4) ? 0 : dice.between(1, static_cast<int>(world.kinds().all().size()) - 1));
        const Block block(kind, dice.colour());
        must(world.apply(fill_diff(cells, block)));
        for (const glm::ivec3 cell : cells) model[cell] = block;
    }
    int wrong = 0;
    std::int64_t lamps = 0;
    for (const glm::ivec3 cell : area.grown(1)) {
        const Block block = model[cell];
        const Chunk* chunk = world.chunk(chunk_of(cell));
        lamps += world.kinds()[block].is_lamp() ? 1 : 0;
        wrong += world.at(cell) != block || chunk->test(Layer::solid, cell) == block.is_air() ||
                 chunk->test(Layer::opaque, cell) != world.kinds()[block].opaque;
    }
    CHECK(wrong == 0);
    CHECK(world.lamp_count() == lamps);
}

TEST_CASE("a copy of a world shares chunks until one is written") {
    World world(shipped_kinds());
    fill(world, {0, 0, 0}, {40, 3, 3}, "stone");
    const World copy = world;
    put(world, {1, 1, 1}, "air");
    CHECK(copy.is_solid({1, 1, 1}));
    CHECK(copy.chunk({1, 0, 0}) == world.chunk({1, 0, 0}));
    CHECK(changed_boxes(copy, world, world_cells) == std::vector{Box::around({1, 1, 1})});
}

TEST_CASE("simple chunks are small and empty ones are gone") {
    World world(shipped_kinds());
    fill(world, {0, 0, 0}, {31, 31, 31}, "stone");
    CHECK(world.chunk({0, 0, 0})->memory_bytes() < 256);
    put(world, {5, 5, 5}, "brick");
    CHECK(world.chunk({0, 0, 0})->memory_bytes() < 13'000);
    fill(world, {0, 0, 0}, {31, 31, 31}, "air");
    CHECK(world.chunk_positions().empty());
    CHECK(world.rough_bounds().empty());
}

TEST_CASE("every cell of a chunk can have its own tint") {
    World world(shipped_kinds());
    for (std::uint32_t pass = 0; pass < 3; ++pass) {
        for (std::uint32_t i = 0; i < chunk_cells; ++i)
            put(world, local_cell(static_cast<int>(i)), "plain", Rgb{pass * chunk_cells + i});
    }
    int wrong = 0;
    for (std::uint32_t i = 0; i < chunk_cells; ++i)
        wrong += world.at(local_cell(static_cast<int>(i))).tint().hex != 2 * chunk_cells + i;
    CHECK(wrong == 0);
}

TEST_CASE("the hash depends on the blocks and not on how they came") {
    World direct(shipped_kinds());
    fill(direct, {-3, 0, 0}, {3, 0, 0}, "stone");
    World roundabout(shipped_kinds());
    fill(roundabout, {-50, -5, -5}, {50, 5, 5}, "glass");
    fill(roundabout, {-50, -5, -5}, {50, 5, 5}, "air", Rgb{0x123456});
    for (int x = 3; x >= -3; --x) put(roundabout, {x, 0, 0}, "stone");
    CHECK(direct.hash() == roundabout.hash());
    put(roundabout, {0, 0, 0}, "stone", Rgb{0xfffffe});
    CHECK(direct.hash() != roundabout.hash());
}

TEST_CASE("blocks travel by name between different lists of kinds") {
    const std::string required = "[plain]\n[stone]\n[glass]\n[lamp]\n[lamp_small]\n[lamp_large]\n";
    World other(must(BlockKinds::parse("[aaa]\n" + required, "other")));
    World world(shipped_kinds());
    put(world, {-1, 2, 3}, "stone", Rgb{0x102030});
    must(other.apply(must(decode_diff(encode_diff(world.as_diff(), world.kinds()), other.kinds()))));
    CHECK(other.hash() == world.hash());
    put(world, {0, 0, 0}, "brick");
    CHECK_MENTIONS(error_of(decode_diff(encode_diff(world.as_diff(), world.kinds()), other.kinds())),
                   "\"brick\"");
}

TEST_CASE("a damaged diff is refused or stays within the world") {
    Dice dice(4);
    World source(shipped_kinds());
    for (int edit = 0; edit < 6; ++edit) dice.edit(source, Box::around(glm::ivec3(0), 8));
    const Bytes clean = encode_diff(source.as_diff(), source.kinds());
    int refused = 0;
    for (int round = 0; round < 1000; ++round) {
        Bytes bytes = clean;
        bytes[dice.between(0, static_cast<int>(bytes.size()) - 1)] = dice.bytes(1)[0];
        World world(shipped_kinds());
        refused += !decode_diff(bytes, world.kinds()).and_then([&](const BlockDiff& diff) {
            return world.apply(diff);
        });
        CHECK(world_cells.joined(world.rough_bounds()) == world_cells);
    }
    CHECK(refused > 0);
}

TEST_CASE("past the limits on lamps and chunks nothing changes") {
    World world(shipped_kinds());
    fill(world, {0, 0, 0}, {99, 19, 99}, "lamp");
    fill(world, {0, 0, 0}, {99, 19, 99}, "lamp_small");
    const std::string hash = world.hash();
    CHECK_MENTIONS(error_of(world.apply(fill_diff(Box::around({-1, 0, 0}), block_of("lamp")))),
                   "200000 lamps");
    BlockDiff specks;
    for (const glm::ivec3 chunk : Box{{-64, 5, -64}, {64, 6, 64}})
        specks.push_back({chunk, {{0, 1, block_of("stone")}}});
    CHECK_MENTIONS(error_of(world.apply(specks)), "16384 chunks");
    CHECK(world.hash() == hash);
}

TEST_CASE("a fault in the list of kinds is reported with its line") {
    const auto fault = [](std::string_view toml) { return error_of(BlockKinds::parse(toml, "blocks.toml")); };
    CHECK_MENTIONS(fault("[a]\nlamp_radius = 32"), "blocks.toml line 2: lamp_radius must be");
    CHECK_MENTIONS(fault("[a]\n\nflavour = 1"), "line 3: a block has no property named flavour");
    CHECK_MENTIONS(fault("[a]\ntexture = \"../x\""), "texture must be");
    CHECK_MENTIONS(fault("[a\n"), "blocks.toml line 1");
    CHECK_MENTIONS(fault("[a]"), "must declare [plain]");
}

TEST_CASE("a world's checksum follows its blocks and not the way that they came") {
    Dice dice(46);
    World world(shipped_kinds());
    for (int edit = 0; edit < 200; ++edit) {
        const World before = world;
        dice.edit(world, Box::around(glm::ivec3(0), 20));
        World afresh(shipped_kinds());
        must(afresh.apply(world.as_diff()));
        REQUIRE(world.checksum() == afresh.checksum());
        REQUIRE((world.checksum() == before.checksum()) == (world.hash() == before.hash()));
    }
}

}  // namespace
}  // namespace cinder
