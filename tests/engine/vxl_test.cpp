#include "engine/formats/vxl.hpp"

#include <nlohmann/json.hpp>

#include "engine/mesh/chunk_mesh.hpp"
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

TEST_CASE("real maps match their known values") {
    const auto samples = samples_folder();
    if (!samples) return;
    const auto known = nlohmann::json::parse(must(read_text_file(*samples / "expected.json")));
    const auto triple = [](const nlohmann::json& list) {
        return glm::ivec3(list[0].get<int>(), list[1].get<int>(), list[2].get<int>());
    };
    const std::vector<Path> maps = list_files(*samples / "vxl", ".vxl");
    CHECK_FALSE(maps.empty());
    for (const Path& path : maps) {
        CAPTURE(path);
        const World world = must(import_map(must(read_file(path))));
        Box bounds;
        int blocks = 0;
        int faces = 0;
        for (const glm::ivec3 chunk : world.chunk_positions()) {
            const ChunkMesh mesh = build_mesh(world, chunk);
            bounds = bounds.joined(mesh.bounds);
            blocks += world.chunk(chunk)->solid_count();
            for (const Quad& quad : mesh.quads.all) faces += quad.width * quad.height;
        }
        const auto& expected = known.at(path.filename().string());
        CHECK(bounds.size() == triple(expected["size"]));
        CHECK(blocks == expected["solid_voxels"].get<int>());
        CHECK(faces == expected["exposed_faces"].get<int>());
        for (const auto& sample : expected["samples"]) {
            const glm::uvec3 rgb = triple(sample["rgb"]);
            CHECK(world.at(bounds.min + triple(sample["pos"])) ==
                  block_of("plain", Rgb{rgb.r << 16 | rgb.g << 8 | rgb.b}));
        }
    }
}

}  // namespace
}  // namespace cinder
