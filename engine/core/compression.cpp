#include "engine/core/compression.hpp"

#include <new>

#include <zstd.h>

namespace cinder {

Bytes compress(ByteView plain) {
    constexpr int fast_level = 1;
    Bytes packed(ZSTD_compressBound(plain.size()));
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), fast_level);
    if (ZSTD_isError(size)) throw std::bad_alloc();  // With room for the bound, nothing else can fail.
    packed.resize(size);
    return packed;
}

Result<Bytes> decompress(ByteView packed, std::size_t limit_bytes) {
    // The values for an unknown size and for an error are huge, so the limit refuses them too.
    const auto declared_size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (declared_size > limit_bytes)
        return fail("it is damaged or unpacks to over {} MiB", limit_bytes >> 20);
    Bytes plain(declared_size);
    if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != declared_size) {
        return fail("its compressed data is damaged");
    }
    return plain;
}

}  // namespace cinder
