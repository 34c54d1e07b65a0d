// One bit for each cell of a chunk, in rows that can be turned to run along z instead of x.
#pragma once

#include "engine/voxel/chunk.hpp"

namespace cinder {

// Laid out like BitRows.
using BitVolume = std::array<std::uint32_t, chunk_rows>;

// Swaps x and z. Doing it twice gives the original.
BitVolume transposed(BitRows rows);

// `count` bits from `first` on.
inline std::uint32_t bit_run(int first, int count) {
    return static_cast<std::uint32_t>(((std::uint64_t{1} << count) - 1) << first);
}

}  // namespace cinder
