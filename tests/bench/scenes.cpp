#include "tests/bench/scenes.hpp"

#include <random>

namespace cinder {
namespace {

// `number_at` gives 0 for air, 1 to 4 for a wall's kind, and 5 for a lamp.
World scene_of(const SharedKinds& kinds, const Box& cells, const std::function<int(glm::ivec3)>& number_at) {
    const std::array blocks = {Block(),
                               kinds->block("stone").value(),
                               kinds->block("plain", Rgb{0xb09060}).value(),
                               kinds->block("brick").value(),
                               kinds->block("tile").value(),
                               kinds->block("lamp").value()};
    BlockDiff diff;
    for (const glm::ivec3 chunk : chunks_of(cells)) {
        std::array<Block, chunk_cells> content;
        for (const glm::ivec3 cell : cells_of(chunk)) content[cell_index(cell)] = blocks[number_at(cell)];
        diff.push_back({chunk, runs_of(content)});
    }
    World world(kinds);
    world.apply(diff);
    return world;
}

}  // namespace

World rooms_scene(const SharedKinds& kinds, const Box& cells, bool lit) {
    return scene_of(kinds, cells, [lit](glm::ivec3 cell) {
        const glm::ivec3 in_room = cell & glm::ivec3(15, 7, 15);
        const auto is_doorway = [&](int along_wall) {
            return along_wall >= 6 && along_wall <= 9 && in_room.y <= 4;
        };
        if (in_room.y == 0) return 1 + (((cell.x >> 4) + (cell.y >> 3) + (cell.z >> 4)) & 1);
        if (in_room.x == 0) return is_doorway(in_room.z) ? 0 : 3;
        if (in_room.z == 0) return is_doorway(in_room.x) ? 0 : 4;
        return lit && in_room == glm::ivec3(8, 6, 8) ? 5 : 0;
    });
}

World terrain_scene(const SharedKinds& kinds) {
    return scene_of(kinds, meshing_cells, [](glm::ivec3 cell) {
        const auto wave = [](int at, int period) { return std::abs(at % (2 * period) - period); };
        const int height = 8 + (wave(cell.x, 32) + wave(cell.z, 24) + wave(cell.x + 2 * cell.z, 13)) / 2;
        if (cell.y >= height) return cell.y == height ? 1 : 0;
        return cell.y > height - 4 ? 2 : 3;
    });
}

World noise_scene(const SharedKinds& kinds) {
    std::mt19937 random(1);
    return scene_of(kinds, meshing_cells,
                    [&](glm::ivec3) { return std::max(static_cast<int>(random() % 8) - 3, 0); });
}

World hall_scene(const SharedKinds& kinds) {
    return scene_of(kinds, lighting_cells, [](glm::ivec3 cell) {
        if (cell.y == 0 || cell.y == 6) return 1 + (((cell.x >> 4) + (cell.z >> 4)) & 1);
        return cell.y == 5 && (cell.x & 15) == 8 && (cell.z & 15) == 8 ? 5 : 0;
    });
}

World sealed(World world) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const int at : {lighting_cells.min[axis] - 1, lighting_cells.max[axis]}) {
            Box wall = lighting_cells.grown(1);
            wall.min[axis] = at;
            wall.max[axis] = at + 1;
            world.apply(fill_diff(wall, world.kinds().block("stone").value()));
        }
    }
    return world;
}

}  // namespace cinder
