#include "engine/mesh/quads.hpp"

#include <algorithm>
#include <bit>

#include "engine/core/vectorised.hpp"

namespace cinder {
namespace {

using FaceVolumes = std::array<BitVolume, face_count>;

// The blocks of one kind that show any face.
struct KindCells {
    KindId kind = air_kind;
    Texel tint = 0;  // If it has only one in the chunk.
    BitVolume cells{};
};

// Marks the faces of `blocks` that no cell of `layer` covers, and adds them to `faces`.
CINDER_VECTORISED void add_exposed_faces(const World& world, glm::ivec3 chunk, BitRows blocks, Layer layer,
                                         FaceVolumes& faces) {
    constexpr int side = chunk_side + 2;
    std::array<std::uint64_t, std::size_t{side} * side> covers{};
    world.gather(layer, cells_of(chunk).grown(1), covers, side);
    for (int face = 0; face < face_count; ++face) {
        const glm::ivec3 normal = normal_of(face);
        for (int y = 0; y < chunk_side; ++y) {
            const std::uint64_t* __restrict beyond = &covers[(y + 1 + normal.y) * side + 1 + normal.z];
            const std::uint32_t* __restrict own = &blocks[y * chunk_side];
            std::uint32_t* __restrict exposed = &faces[face][y * chunk_side];
            for (int z = 0; z < chunk_side; ++z)
                exposed[z] |= own[z] & ~static_cast<std::uint32_t>(beyond[z] >> (1 + normal.x));
        }
    }
}

CINDER_VECTORISED Box bounds_of(const FaceVolumes& faces, BitVolume& shown) {
    glm::uvec3 bits(0);
    for (int row = 0; row < chunk_rows; ++row) {
        shown[row] =
            faces[0][row] | faces[1][row] | faces[2][row] | faces[3][row] | faces[4][row] | faces[5][row];
        const std::uint32_t any = shown[row] != 0 ? 1 : 0;
        bits.x |= shown[row];
        bits.y |= any << (row >> 5);
        bits.z |= any << (row & 31);
    }
    return bits.x == 0 ? Box() : Box{glm::findLSB(bits), glm::findMSB(bits) + 1};
}

std::vector<KindCells> sort_by_kind(const Chunk& blocks, const BitVolume& shown_cells) {
    std::array<std::uint8_t, 256> slots{};  // Counted from 1.
    std::vector<KindCells> kinds;
    kinds.reserve(std::min<std::size_t>(blocks.palette().size(), 8));
    for (const Block block : blocks.palette()) {
        if (block.is_air()) continue;
        if (std::uint8_t& slot = slots[block.kind()]; slot == 0) {
            kinds.emplace_back().kind = block.kind();
            kinds.back().tint = texel_of(block.tint());
            slot = static_cast<std::uint8_t>(kinds.size());
        } else {
            kinds[slot - 1].tint = 0;
        }
    }
    if (kinds.size() == 1) {
        kinds[0].cells.fill(~0U);
        return kinds;
    }
    for (int row = 0; row < chunk_rows; ++row) {
        for (std::uint32_t shown = shown_cells[row]; shown != 0;) {
            const int x = std::countr_zero(shown);
            const std::uint32_t same = blocks.same_in_row(row, x);
            kinds[slots[blocks.at(row * chunk_side + x).kind()] - 1].cells[row] |= same;
            shown &= ~same;
        }
    }
    return kinds;
}

// Clears `rows`, in which the slices lie `depth_stride` apart and a slice's rows `v_stride`.
template <int depth_stride, int v_stride>
void merge_faces(BitVolume& rows, int face, const KindCells& kind, std::vector<Quad>& quads) {
    for (int group = 0; group < chunk_side; ++group) {
        std::uint32_t busy = 0;
        for (int i = 0; i < chunk_side; ++i)
            busy |= static_cast<std::uint32_t>(rows[group * chunk_side + i] != 0) << i;
        for (; busy != 0; busy &= busy - 1) {
            const int first = group * chunk_side + std::countr_zero(busy);
            const int v = first / v_stride % chunk_side;
            for (std::uint32_t left = rows[first]; left != 0;) {
                const int u = std::countr_zero(left);
                const std::uint32_t run = left & ~(left + (1U << u));
                left ^= run;
                int height = 1;
                for (; v + height < chunk_side && (rows[first + height * v_stride] & run) == run; ++height)
                    rows[first + height * v_stride] ^= run;
                Quad& quad = quads.emplace_back();
                quad.tint = kind.tint;
                quad.face = static_cast<std::uint8_t>(face);
                quad.kind = kind.kind;
                quad.depth = static_cast<std::uint8_t>(first / depth_stride % chunk_side);
                quad.u = static_cast<std::uint8_t>(u);
                quad.v = static_cast<std::uint8_t>(v);
                quad.width = static_cast<std::uint8_t>(std::popcount(run));
                quad.height = static_cast<std::uint8_t>(height);
            }
        }
    }
}

CINDER_VECTORISED void merge_kind(const BitVolume& exposed, const KindCells& kind, int face,
                                  std::vector<Quad>& quads) {
    BitVolume rows;
    std::uint32_t any = 0;
    for (int row = 0; row < chunk_rows; ++row) any |= rows[row] = exposed[row] & kind.cells[row];
    if (any == 0) return;
    if (axes_of(face).normal == 0) rows = transposed(rows);
    axes_of(face).normal == 1 ? merge_faces<chunk_side, 1>(rows, face, kind, quads)
                              : merge_faces<1, chunk_side>(rows, face, kind, quads);
}

}  // namespace

Quads find_quads(const World& world, glm::ivec3 chunk) {
    Quads quads;
    const Chunk* blocks = world.chunk(chunk);
    if (!blocks) return quads;

    FaceVolumes faces{};
    add_exposed_faces(world, chunk, blocks->rows(Layer::opaque), Layer::opaque, faces);
    if (!std::ranges::equal(blocks->rows(Layer::solid), blocks->rows(Layer::opaque))) {
        BitVolume see_through{};
        std::ranges::transform(blocks->rows(Layer::solid), blocks->rows(Layer::opaque), see_through.begin(),
                               std::bit_xor());
        add_exposed_faces(world, chunk, see_through, Layer::solid, faces);
    }

    BitVolume shown;
    quads.bounds = bounds_of(faces, shown);
    if (quads.bounds.empty()) return quads;
    const std::vector<KindCells> kinds = sort_by_kind(*blocks, shown);
    quads.has_mixed_tints = std::ranges::count(kinds, Texel{0}, &KindCells::tint) > 0;
    quads.all.reserve(2 * chunk_rows);
    for (int face = 0; face < face_count; ++face) {
        for (const KindCells& kind : kinds) merge_kind(faces[face], kind, face, quads.all);
        quads.starts[face + 1] = static_cast<std::uint32_t>(quads.all.size());
    }
    return quads;
}

}  // namespace cinder
