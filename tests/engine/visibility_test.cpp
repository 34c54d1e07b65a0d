#include "engine/mesh/visibility.hpp"

#include <set>

#include "engine/voxel/swept_ray.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

struct Meshed {
    std::vector<ChunkMesh> meshes;
    Visibility visibility;

    explicit Meshed(const World& world) {
        for (const glm::ivec3 chunk : world.chunk_positions()) meshes.push_back(build_mesh(world, chunk));
    }

    // Each block, with the normal of each face of it that is kept.
    std::set<std::array<int, 6>> kept_faces(glm::dvec3 eye, const Culling& culling) {
        std::vector<const ChunkMesh*> pointers(meshes.size());
        std::ranges::transform(meshes, pointers.begin(), [](const ChunkMesh& mesh) { return &mesh; });
        std::set<std::array<int, 6>> faces;
        for (const auto& [index, quad] : visibility.find(pointers, {.eye = eye, .distance = 200}, culling)) {
            const glm::ivec3 normal = normal_of(quad->face);
            for (const glm::ivec3 cell : quad->blocks().moved(meshes[index].chunk * chunk_side))
                faces.insert({cell.x, cell.y, cell.z, normal.x, normal.y, normal.z});
        }
        return faces;
    }
};

TEST_CASE("culling keeps every face that a ray from the eye meets") {
    Dice dice(16);
    int hits = 0;
    for (int round = 0; round < 12; ++round) {
        World world(shipped_kinds());
        for (int edit = 0; edit < 60 * (round + 1); ++edit) dice.edit(world, Box::around(glm::ivec3(0), 36));
        Meshed meshed(world);
        for (int view = 0; view < 6; ++view) {
            const glm::dvec3 eye = view == 0 ? glm::round(dice.point(30)) : dice.point(40);
            if (world.is_solid(cell_at(eye))) continue;
            const auto kept = meshed.kept_faces(eye, {});
            int lost = 0;
            for (int ray = 0; ray < 8000; ++ray) {
                const auto hit = sweep_ray(world, eye, glm::normalize(dice.point(1)) * 150.0);
                if (!hit || hit->distance == 0) continue;
                ++hits;
                lost += !kept.contains(
                    {hit->block.x, hit->block.y, hit->block.z, hit->normal.x, hit->normal.y, hit->normal.z});
            }
            CHECK(lost == 0);
        }
    }
    CHECK(hits > 100'000);
}

TEST_CASE("culling drops what a wall hides and keeps what glass shows") {
    for (const std::string wall : {"stone", "glass"}) {
        World world(shipped_kinds());
        fill(world, {-5, -5, -5}, {5, 5, 5}, wall);
        fill(world, {-4, -4, -4}, {4, 4, 4}, "air");
        put(world, {20, 0, 0}, "brick");
        Meshed meshed(world);
        CHECK(meshed.kept_faces({0.5, 0.5, 0.5}, {}).contains({20, 0, 0, -1, 0, 0}) == (wall == "glass"));
        CHECK(meshed.kept_faces({0.5, 0.5, 0.5}, {.occlusion = false}).contains({20, 0, 0, -1, 0, 0}));
    }
}

}  // namespace

}  // namespace cinder
