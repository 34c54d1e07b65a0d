#include "tests/bench/mesh_bench.hpp"

#include <stb_voxel_render.h>

#include "engine/mesh/surface_light.hpp"

namespace cinder {
namespace {

constexpr int meshing_rounds = 9;

// One chunk in the peer's own layout: a byte for each cell, with a border, and z up and fastest.
struct StbChunk {
    static constexpr int side = chunk_side + 2;
    static constexpr std::size_t first_inside = (side + 1) * side + 1;
    Bytes kinds = Bytes(std::size_t{side} * side * side);
    Bytes light = kinds;

    StbChunk(const World& world, glm::ivec3 chunk, const LightField& field) {
        const Box cells = cells_lighting(chunk);
        for (const glm::ivec3 cell : cells) {
            const glm::ivec3 at = cell - cells.min;
            const int index = (at.x * side + at.z) * side + at.y;
            const float brightness = std::max(field.daylight.sky(cell), brightest(field.lamps.shown(cell)));
            kinds[index] = world.kinds()[world.at(cell)].opaque ? world.at(cell).kind() : 0;
            light[index] = static_cast<std::uint8_t>(brightness * 255);
        }
    }
};

class StbMesher {
public:
    StbMesher() {
        stbvox_init_mesh_maker(&maker_);
        stbvox_set_input_stride(&maker_, StbChunk::side * StbChunk::side, StbChunk::side);
    }

    std::int64_t count_faces(StbChunk& chunk) {
        stbvox_reset_buffers(&maker_);
        stbvox_set_buffer(&maker_, 0, 0, vertices_.data(), vertices_.size());
        stbvox_set_buffer(&maker_, 0, 1, faces_.data(), faces_.size());
        stbvox_input_description* input = stbvox_get_input_description(&maker_);
        input->blocktype = &chunk.kinds[StbChunk::first_inside];
        input->lighting = &chunk.light[StbChunk::first_inside];
        stbvox_set_input_range(&maker_, 0, 0, 0, chunk_side, chunk_side, chunk_side);
        stbvox_make_mesh(&maker_);
        return stbvox_get_quad_count(&maker_, 0);
    }

private:
    static constexpr std::size_t most_faces = std::size_t{4} * chunk_cells;
    stbvox_mesh_maker maker_{};
    Bytes vertices_ = Bytes(16 * most_faces);
    Bytes faces_ = Bytes(4 * most_faces);
};

std::int64_t opaque_faces(const World& world) {
    std::int64_t faces = 0;
    for (const glm::ivec3 chunk : world.chunk_positions()) {
        for (const Quad& quad : find_quads(world, chunk).all)
            faces += world.kinds()[quad.kind].opaque ? quad.width * quad.height : 0;
    }
    return faces;
}

}  // namespace

Result<Measurement> measure_meshing(const World& world) {
    const Ambience daylight{glm::vec3(0.03f), {0.36f, 0.4f, 0.44f}, glm::vec3(1)};
    const std::vector<glm::ivec3> chunks = world.chunk_positions();
    const std::int64_t faces = opaque_faces(world);
    if (faces == 0) return fail("the level has no faces");
    std::vector<LightField> fields;
    std::vector<StbChunk> stb_chunks;
    stb_chunks.reserve(chunks.size());
    for (const glm::ivec3 chunk : chunks)
        stb_chunks.emplace_back(world, chunk,
                                fields.emplace_back(light_afresh(world, cells_lighting(chunk))));

    StbMesher stb;
    std::int64_t stb_faces = 0;
    const auto ours = [&] {
        for (std::size_t i = 0; i < chunks.size(); ++i)
            light_surfaces(build_mesh(world, chunks[i]), fields[i], daylight);
    };
    const auto theirs = [&] {
        stb_faces = 0;
        for (StbChunk& chunk : stb_chunks) stb_faces += stb.count_faces(chunk);
    };
    const std::vector<double> seconds = time_in_turns(meshing_rounds, {ours, theirs});
    if (stb_faces != faces) return fail("the peer found {} faces and not {}", stb_faces, faces);
    const double per_face = 1e9 / static_cast<double>(faces);
    return Measurement{seconds[0] * per_face, "ns/face", seconds[1] * per_face, "stb_voxel_render"};
}

Result<Measurement> measure_geometry(const World& world) {
    const std::vector<glm::ivec3> chunks = world.chunk_positions();
    const std::int64_t faces = opaque_faces(world);
    if (faces == 0) return fail("the level has no faces");
    const auto ours = [&] {
        for (const glm::ivec3 chunk : chunks) find_quads(world, chunk);
    };
    return Measurement{time_in_turns(meshing_rounds, {ours})[0] * 1e9 / static_cast<double>(faces),
                       "ns/face"};
}

}  // namespace cinder
