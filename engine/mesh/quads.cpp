#include "engine/mesh/quads.hpp"

#include <algorithm>
#include <bit>

namespace cinder {
namespace {

// Bit u of slices[depth][v] is an exposed face.
using Slice = std::array<std::uint32_t, chunk_side>;
using Slices = std::array<Slice, chunk_side>;

Slices exposed_faces(BitRows blocks, const PaddedRows& hiding, int face) {
    const glm::ivec3 normal = normal_of(face);
    Slices slices{};
    for (int y = 0; y < chunk_side; ++y) {
        for (int z = 0; z < chunk_side; ++z) {
            const auto hidden =
                static_cast<std::uint32_t>(hiding.row(y + normal.y, z + normal.z) >> (1 + normal.x));
            std::uint32_t exposed = blocks[row_index(y, z)] & ~hidden;
            if (normal.y != 0) {
                slices[y][z] = exposed;
            } else if (normal.z != 0) {
                slices[z][y] = exposed;
            } else {
                for (; exposed != 0; exposed &= exposed - 1) slices[std::countr_zero(exposed)][y] |= 1U << z;
            }
        }
    }
    return slices;
}

class Merger {
public:
    Merger(const Chunk& chunk, std::vector<Quad>& quads) : chunk_(chunk), quads_(quads) {
        KindId seen = air_kind;
        for (const Block block : chunk.palette()) {
            if (block.is_air()) continue;
            one_kind_ &= seen == air_kind || seen == block.kind();
            seen = block.kind();
        }
    }

    void merge(Slices slices, int face) {
        for (int depth = 0; depth < chunk_side; ++depth) {
            for (int v = 0; v < chunk_side; ++v) {
                while (slices[depth][v] != 0) take_quad(slices[depth], face, depth, v);
            }
        }
    }

private:
    void take_quad(Slice& slice, int face, int depth, int v) {
        constexpr std::array strides = {1, chunk_rows, chunk_side};
        const FaceAxes axes = axes_of(face);
        const int u = std::countr_zero(slice[v]);
        const int first = depth * strides[axes.normal] + u * strides[axes.u] + v * strides[axes.v];
        const KindId kind = chunk_.at(first).kind();
        const auto of_same_kind = [&](int row, int most) {
            int count = one_kind_ ? most : 0;
            while (count < most &&
                   chunk_.at(first + row * strides[axes.v] + count * strides[axes.u]).kind() == kind)
                ++count;
            return count;
        };

        const int width = of_same_kind(0, std::countr_one(slice[v] >> u));
        const auto mask = static_cast<std::uint32_t>(((std::uint64_t{1} << width) - 1) << u);
        int height = 0;
        do {
            slice[v + height++] &= ~mask;
        } while (v + height < chunk_side && (slice[v + height] & mask) == mask &&
                 of_same_kind(height, width) == width);

        const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
        quads_.push_back({byte(face), kind, byte(depth), byte(u), byte(v), byte(width), byte(height)});
    }

    const Chunk& chunk_;
    std::vector<Quad>& quads_;
    bool one_kind_ = true;
};

}  // namespace

Quads find_quads(const World& world, glm::ivec3 chunk, const PaddedRows& opaque) {
    Quads quads;
    const Chunk* blocks = world.chunk(chunk);
    if (!blocks) return quads;

    Merger merger(*blocks, quads.all);
    for (int face = 0; face < face_count; ++face) {
        merger.merge(exposed_faces(blocks->rows(Layer::opaque), opaque, face), face);
        quads.starts[face + 1] = static_cast<std::uint32_t>(quads.all.size());
    }

    std::array<std::uint32_t, chunk_rows> see_through{};
    std::ranges::transform(blocks->rows(Layer::solid), blocks->rows(Layer::opaque), see_through.begin(),
                           std::bit_xor());
    if (std::ranges::all_of(see_through, std::logical_not())) return quads;
    const PaddedRows solid(world, chunk, Layer::solid);
    for (int face = 0; face < face_count; ++face) merger.merge(exposed_faces(see_through, solid, face), face);
    return quads;
}

}  // namespace cinder
