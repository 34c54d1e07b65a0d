#include <set>

#include "engine/mesh/scenery.hpp"
#include "engine/mesh/surface_light.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

using Face = std::tuple<int, int, int, int>;
const Ambience white_ambience{.ambient = glm::vec3(0.5f)};

Tile lit_tile(const World& world, const ChunkMesh& mesh, const Ambience& ambience) {
    return light_surfaces(mesh, light_afresh(world, cells_lighting(mesh.chunk)), ambience);
}

// The light at one corner of the top of a block in chunk (0, 0, 0).
glm::u8vec4 corner_light(const World& world, const Ambience& ambience, glm::ivec3 block, glm::ivec2 corner) {
    const ChunkMesh mesh = build_mesh(world, {0, 0, 0});
    for (const Quad& quad : mesh.quads.all) {
        if (quad.face != 3 || !quad.blocks().contains(block)) continue;
        const int index = texel_index(quad, block.x - quad.u + corner.x, block.z - quad.v + corner.y);
        return std::bit_cast<glm::u8vec4>(lit_tile(world, mesh, ambience)[index]);
    }
    throw std::runtime_error("the block's top is hidden");
}

std::set<Face> exposed_by_looking(const World& world, glm::ivec3 chunk) {
    std::set<Face> faces;
    for (const glm::ivec3 cell : cells_of(chunk)) {
        for (int face = 0; face < face_count && world.is_solid(cell); ++face) {
            const Block beyond = world.at(cell + normal_of(face));
            if (world.kinds()[world.at(cell)].opaque ? !world.kinds()[beyond].opaque : beyond.is_air())
                faces.emplace(cell.x, cell.y, cell.z, face);
        }
    }
    return faces;
}

TEST_CASE("the mesh covers exactly the exposed faces with their kinds and tints") {
    Dice dice(12);
    World world(shipped_kinds());
    for (int edit = 0; edit < 500; ++edit) dice.edit(world, Box::around(glm::ivec3(0), 22));
    for (const glm::ivec3 chunk : world.chunk_positions()) {
        const ChunkMesh mesh = build_mesh(world, chunk);
        std::set<Face> covered;
        std::set<int> texels;
        int faults = 0;
        for (const Quad& quad : mesh.quads.all) {
            for (const glm::ivec3 at : Box{{0, 0, 0}, {quad.width + 1, quad.height + 1, 1}}) {
                faults += !texels.insert(texel_index(quad, at.x, at.y)).second;
                if (at.x == quad.width || at.y == quad.height) continue;
                const glm::ivec3 cell = chunk * chunk_side + quad.block(at.x, at.y);
                const Texel tint = quad.tint != 0 ? quad.tint : mesh.tints.at(texel_index(quad, at.x, at.y));
                faults +=
                    !covered.emplace(cell.x, cell.y, cell.z, quad.face).second || !mesh.bounds.contains(cell);
                faults += world.at(cell).kind() != quad.kind || texel_of(world.at(cell).tint()) != tint;
            }
        }
        CHECK(faults == 0);
        CHECK(covered == exposed_by_looking(world, chunk));
    }
}

TEST_CASE("faces merge whatever their tints") {
    Dice dice(13);
    World world(shipped_kinds());
    for (const glm::ivec3 cell : Box{{0, 0, 0}, {32, 2, 32}}) put(world, cell, "plain", dice.colour());
    CHECK(build_mesh(world, {0, 0, 0}).quads.all.size() == face_count);
}

TEST_CASE("a corner is shaded the same in all four rotations") {
    std::set<int> shades;
    int open_shade = 0;
    for (const glm::ivec2 corner : {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(1, 1), glm::ivec2(0, 1)}) {
        World world(shipped_kinds());
        fill(world, {0, 0, 0}, {20, 0, 20}, "stone");
        put(world, {9 + 2 * corner.x, 1, 9 + 2 * corner.y}, "stone");
        shades.insert(corner_light(world, white_ambience, {10, 0, 10}, corner).r);
        open_shade = corner_light(world, white_ambience, {10, 0, 10}, 1 - corner).r;
    }
    CHECK(shades.size() == 1);
    CHECK(*shades.begin() < open_shade - 20);
}

TEST_CASE("occlusion is gentler in bright places") {
    World world(shipped_kinds());
    fill(world, {0, 0, 0}, {20, 0, 20}, "stone");
    put(world, {9, 1, 9}, "stone");
    const auto share_kept = [&](float brightness) {
        const Ambience ambience{.ambient = glm::vec3(brightness)};
        return 1.0 * corner_light(world, ambience, {10, 0, 10}, {0, 0}).r /
               corner_light(world, ambience, {10, 0, 10}, {1, 1}).r;
    };
    CHECK(share_kept(1) > share_kept(0.1f) + 0.05);
}

TEST_CASE("no light leaks where walls meet only at an edge") {
    World world(shipped_kinds());
    fill(world, {0, 0, 0}, {20, 3, 20}, "stone");
    fill(world, {5, 1, 5}, {9, 2, 9}, "air");
    fill(world, {10, 1, 10}, {14, 2, 14}, "air");
    put(world, {7, 2, 7}, "lamp_large");
    CHECK(corner_light(world, {}, {9, 0, 9}, {1, 1}).r > 100);
    CHECK(corner_light(world, {}, {10, 0, 10}, {0, 0}) == glm::u8vec4(0));
}

// What a renderer would hold.
struct Uploads {
    Scenery scenery;
    ChunkMap<SurfaceUpdate> chunks;
    Viewpoint viewpoint{{0, 0, 0}, 200};

    void update(std::span<const Lamp> lamps, Duration patience) {
        for (const SurfaceUpdate& change : scenery.update(viewpoint, lamps, patience)) {
            chunks[change.chunk] = change;
            if (!change.mesh) chunks.erase(change.chunk);
        }
    }
    void settle(std::span<const Lamp> lamps = {}) {
        do {
            update(lamps, 100ms);
        } while (!scenery.is_settled(viewpoint.distance));
    }
};

TEST_CASE("scenery that followed edits while at work equals scenery made afresh") {
    Dice dice(14);
    const Ambience ambience{glm::vec3(0.02f), glm::vec3(0.3f), glm::vec3(1)};
    World world(shipped_kinds());
    fill(world, {-70, -70, -70}, {40, -70, 40}, "stone");
    Uploads uploads;
    for (int edit = 0; edit < 150; ++edit) {
        dice.edit(world, Box::around(glm::ivec3(0), 36));
        uploads.scenery.set_world(world);
        if (edit == 70) uploads.scenery.set_ambience(ambience);
        dice.one_in(3) ? uploads.settle() : uploads.update({}, 0ms);
    }
    uploads.settle();
    for (const glm::ivec3 chunk : world.chunk_positions()) {
        CAPTURE(chunk);
        const ChunkMesh mesh = build_mesh(world, chunk);
        CHECK(uploads.chunks.at(chunk).mesh->tints == mesh.tints);
        CHECK(*uploads.chunks.at(chunk).light == lit_tile(world, mesh, ambience));
    }
}

TEST_CASE("a moving light changes texels and never a mesh and leaves no trace") {
    World world(shipped_kinds());
    fill(world, {0, 0, 0}, {20, 0, 20}, "stone");
    Uploads uploads;
    uploads.scenery.set_world(world);
    uploads.settle();
    const SurfaceUpdate quiet = uploads.chunks.at({0, 0, 0});

    uploads.settle(std::array{Lamp{{10, 2, 10}, 6, {2, 0, 0}}});
    CHECK(uploads.chunks.at({0, 0, 0}).mesh == quiet.mesh);
    CHECK(*uploads.chunks.at({0, 0, 0}).light != *quiet.light);
    CHECK(uploads.scenery.light_at({10, 2, 10}).r > 0.5f);
    uploads.settle();
    CHECK(*uploads.chunks.at({0, 0, 0}).light == *quiet.light);
}

TEST_CASE("chunks far from the camera are given up") {
    World world(shipped_kinds());
    put(world, {0, 0, 0}, "stone");
    put(world, {1000, 0, 0}, "stone");
    Uploads uploads;
    uploads.scenery.set_world(world);
    for (const int x : {0, 1000}) {
        uploads.viewpoint.position.x = static_cast<float>(x);
        uploads.settle();
        CHECK(uploads.chunks.size() == 1);
        CHECK(uploads.chunks.contains(chunk_of({x, 0, 0})));
    }
}

TEST_CASE("a moving light looks like a lamp in its place") {
    Dice dice(15);
    int lit_texels = 0;
    for (int round = 0; round < 12; ++round) {
        World world(shipped_kinds());
        for (int block = 0; block < 1500; ++block) put(world, dice.cell({{16, 0, 0}, {44, 20, 20}}), "stone");
        const Lamp lamp{dice.cell({{24, 4, 4}, {36, 16, 16}}), 7, {1, 0.5f, 2}};
        put(world, lamp.cell, "air");
        MovingLights moving;
        moving.update(world, std::array{lamp}, {});
        const ChunkMesh mesh = build_mesh(world, {0, 0, 0});
        LightField field = light_afresh(world, cells_lighting(mesh.chunk));
        Tile moved = light_surfaces(mesh, field, {});
        add_moving_light(mesh, field, Ambience(), moving.all()[0].sums, moved);

        Flood flood;
        LampSums::add(std::array{&field.lamps}, lamp, flood.spread(world, lamp), 1);
        const Tile still = light_surfaces(mesh, field, {});
        const auto colour = [](Texel texel) { return texel & 0xffffff; };
        CHECK(std::ranges::equal(moved, still, {}, colour, colour));
        lit_texels += static_cast<int>(std::ranges::count_if(still, colour));
    }
    CHECK(lit_texels > 1000);
}

TEST_CASE("surfaces under a ceiling of large lamps are fully lit") {
    World world(shipped_kinds());
    fill(world, {0, 0, 0}, {20, 0, 20}, "stone");
    fill(world, {0, 4, 0}, {20, 4, 20}, "lamp_large", Rgb{0xffffff});
    for (int x = 1; x < 20; ++x) CHECK(corner_light(world, {}, {x, 0, 10}, {0, 0}).b >= 254);
}

TEST_CASE("an edit among 32 lamps is ready in the update that follows it") {
    World world(shipped_kinds());
    fill(world, {-40, -1, -40}, {40, -1, 40}, "stone");
    for (const glm::ivec3 at : Box{{-4, 0, -2}, {4, 1, 2}}) put(world, at * 2 + along(1, 5), "lamp");
    Uploads uploads;
    uploads.scenery.set_world(world);
    uploads.settle();
    put(world, {0, 2, 0}, "brick");
    uploads.scenery.set_world(world);
    uploads.update({}, 1min);
    CHECK(uploads.scenery.is_settled(uploads.viewpoint.distance));
    CHECK(*uploads.chunks.at({0, -1, 0}).light == lit_tile(world, build_mesh(world, {0, -1, 0}), {}));
}

}  // namespace
}  // namespace cinder
