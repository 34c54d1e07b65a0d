#include "engine/core/crypto.hpp"

#include <stdexcept>

#include <fmt/format.h>
#include <sodium.h>

namespace cinder {
namespace {

void start_sodium() {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

}  // namespace

Bytes digest(ByteView bytes) {
    start_sodium();
    Bytes hash(digest_size);
    crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), nullptr, 0);
    return hash;
}

std::string to_hex(ByteView bytes) {
    return fmt::format("{:02x}", fmt::join(bytes, ""));
}

Bytes random_secret() {
    start_sodium();
    Bytes secret(digest_size);
    randombytes_buf(secret.data(), secret.size());
    return secret;
}

bool secrets_match(ByteView a, ByteView b) {
    return !a.empty() && a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace cinder
