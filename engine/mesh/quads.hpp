// Binary greedy meshing: a chunk's exposed faces, merged by kind alone.
#pragma once

#include "engine/mesh/bit_volume.hpp"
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

// Red in the lowest byte and alpha in the highest.
using Texel = std::uint32_t;

constexpr Texel texel_of(Rgb colour) {
    return 0xff000000 | (colour.hex & 0xff) << 16 | (colour.hex & 0xff00) | colour.hex >> 16;
}

struct Quad {
    Texel tint = 0;  // Of all its faces; 0 if they may differ, and the chunk's tile of tints has them.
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

    // The blocks behind it, counted within the chunk.
    [[nodiscard]] Box blocks() const { return {block(0, 0), block(width - 1, height - 1) + 1}; }
    // The block behind the face (i, j) of the quad, counted within the chunk.
    [[nodiscard]] glm::ivec3 block(int i, int j) const {
        if (face < 2) return {depth, v + j, u + i};
        return face < 4 ? glm::ivec3(u + i, depth, v + j) : glm::ivec3(u + i, v + j, depth);
    }
};

struct Quads {
    std::vector<Quad> all;
    // They come face by face: those of face n start at starts[n].
    std::array<std::uint32_t, face_count + 1> starts{};
    Box bounds;  // Of the blocks that show a face, counted within the chunk.
    bool has_mixed_tints = false;

    [[nodiscard]] std::span<const Quad> of_face(int face) const {
        return std::span(all).subspan(starts[face], starts[face + 1] - starts[face]);
    }
};

// An opaque block shows a face to anything that is not opaque; glass shows one only to air.
Quads find_quads(const World& world, glm::ivec3 chunk);

}  // namespace cinder
