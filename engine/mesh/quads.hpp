// Binary greedy meshing: a chunk's exposed faces, merged by kind alone.
#pragma once

#include "engine/voxel/world.hpp"

namespace cinder {

// -x, +x, -y, +y, -z, +z.
constexpr int face_count = 6;

struct FaceAxes {
    int normal;
    int u;
    int v;
};

constexpr FaceAxes axes_of(int face) {
    return {face / 2, face / 2 == 0 ? 2 : 0, face / 2 == 1 ? 2 : 1};
}

inline glm::ivec3 normal_of(int face) {
    return along(face / 2, face % 2 == 0 ? -1 : 1);
}

struct Quad {
    std::uint8_t face = 0;
    KindId kind = 0;
    std::uint8_t depth = 0;  // Of its blocks, along the normal's axis.
    std::uint8_t u = 0;
    std::uint8_t v = 0;
    std::uint8_t width = 0;
    std::uint8_t height = 0;
    // Where its patch starts in the chunk's tile of the atlas.
    std::uint8_t patch_x = 0;
    std::uint16_t patch_y = 0;

    // The block behind the face (i, j) of the quad, counted within the chunk.
    [[nodiscard]] glm::ivec3 block(int i, int j) const {
        const FaceAxes axes = axes_of(face);
        return along(axes.normal, depth) + along(axes.u, u + i) + along(axes.v, v + j);
    }
};

// The bits of a chunk and of one more cell all round.
class PaddedRows {
public:
    static constexpr int side = chunk_side + 2;

    PaddedRows() = default;
    PaddedRows(const World& world, glm::ivec3 chunk, Layer layer) {
        world.gather(layer, cells_of(chunk).grown(1), rows_, side);
    }

    // Coordinates run from -1 to 32, and x is bit x + 1.
    [[nodiscard]] std::uint64_t row(int y, int z) const { return rows_[(y + 1) * side + z + 1]; }
    [[nodiscard]] bool test(glm::ivec3 local) const {
        return ((row(local.y, local.z) >> (local.x + 1)) & 1) != 0;
    }

private:
    std::array<std::uint64_t, std::size_t{side} * side> rows_{};
};

struct Quads {
    std::vector<Quad> all;
    // Opaque quads come first, face by face; the see-through ones start at starts[face_count].
    std::array<std::uint32_t, face_count + 1> starts{};
};

// An opaque block shows a face to anything that is not opaque; glass shows one only to air.
Quads find_quads(const World& world, glm::ivec3 chunk, const PaddedRows& opaque);

}  // namespace cinder
