// Hashes and secrets, from libsodium.
#pragma once

#include "engine/core/bytes.hpp"

namespace cinder {

constexpr std::size_t digest_size = 16;

// BLAKE2b, digest_size bytes long.
Bytes digest(ByteView bytes);
std::string to_hex(ByteView bytes);

Bytes random_secret();
// Takes the same time wherever the two differ. An empty secret matches nothing.
bool secrets_match(ByteView a, ByteView b);

}  // namespace cinder
