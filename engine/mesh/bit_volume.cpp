#include "engine/mesh/bit_volume.hpp"

#include <algorithm>

#include "engine/core/vectorised.hpp"

namespace cinder {
namespace {

// Swaps the off-diagonal quarters of every square of 2 * half bits a side. Written for all rows alike, so
// that it vectorises; the spare rows on both ends are read and never used.
template <int half, std::uint32_t low_bits>
void swap_quarters(const std::uint32_t* __restrict from, std::uint32_t* __restrict to) {
    for (int row = 0; row < chunk_rows; ++row) {
        const std::uint32_t as_first = (from[row] & low_bits) | ((from[row + half] & low_bits) << half);
        const std::uint32_t as_second = (from[row] & ~low_bits) | ((from[row - half] & ~low_bits) >> half);
        to[row] = (row & half) == 0 ? as_first : as_second;
    }
}

CINDER_VECTORISED void transpose(BitRows rows, BitVolume& result) {
    constexpr int spare = 16;
    alignas(64) std::array<std::uint32_t, 2 * chunk_rows + 3 * spare> memory{};
    std::uint32_t* a = &memory[spare];
    std::uint32_t* b = a + chunk_rows + spare;
    std::ranges::copy(rows, a);
    swap_quarters<16, 0x0000ffff>(a, b);
    swap_quarters<8, 0x00ff00ff>(b, a);
    swap_quarters<4, 0x0f0f0f0f>(a, b);
    swap_quarters<2, 0x33333333>(b, a);
    swap_quarters<1, 0x55555555>(a, result.data());
}

}  // namespace

BitVolume transposed(BitRows rows) {
    BitVolume result{};
    transpose(rows, result);
    return result;
}

}  // namespace cinder
