// zstd compression.
#pragma once

#include "engine/core/bytes.hpp"
#include "engine/core/result.hpp"

namespace cinder {

Bytes compress(ByteView plain);
Result<Bytes> decompress(ByteView packed, std::size_t limit_bytes);

}  // namespace cinder
