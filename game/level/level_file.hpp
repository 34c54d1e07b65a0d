// The .cblevel format, which is also how a level crosses the network. docs/levels.md describes it.
#pragma once

#include "game/level/level.hpp"

namespace cinder {

constexpr std::uint32_t level_format_version = 1;
constexpr std::size_t largest_unpacked_level_bytes = std::size_t{1} << 30;

// Refuses a level that could not be read back.
Result<Bytes> encode_level(const Level& level);
Result<Level> decode_level(ByteView file, const SharedKinds& kinds,
                           std::size_t most_unpacked_bytes = largest_unpacked_level_bytes);

// The same format with only the blocks that differ, as a journal holds it.
Result<Bytes> encode_level_change(const Level& before, const Level& after);
Result<> apply_level_change(ByteView file, Level& level,
                            std::size_t most_unpacked_bytes = largest_unpacked_level_bytes);

}  // namespace cinder
