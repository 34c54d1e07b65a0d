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

Bytes password_key(std::string_view password, ByteView salt) {
    constexpr int passes = 2;
    constexpr std::size_t memory_bytes = std::size_t{32} << 20;
    static_assert(digest_size == crypto_pwhash_SALTBYTES);
    // Hashed, so that a server cannot choose a salt of the wrong length.
    const Bytes fitted_salt = digest(salt);
    Bytes key(crypto_generichash_KEYBYTES);
    if (crypto_pwhash(key.data(), key.size(), password.data(), password.size(), fitted_salt.data(), passes,
                      memory_bytes, crypto_pwhash_ALG_ARGON2ID13) != 0)
        throw std::bad_alloc();
    return key;
}

Bytes proof_of(ByteView key, ByteView binding, std::string_view purpose) {
    if (key.empty()) return {};
    const Bytes subject = encode(std::vector{std::string(as_text(binding)), std::string(purpose)});
    Bytes proof(crypto_generichash_BYTES);
    crypto_generichash(proof.data(), proof.size(), subject.data(), subject.size(), key.data(), key.size());
    return proof;
}

SecretChannel::SecretChannel()
    : public_key_(crypto_kx_PUBLICKEYBYTES),
      secret_key_(crypto_kx_SECRETKEYBYTES),
      shared_key_(crypto_kx_SESSIONKEYBYTES) {
    start_sodium();
    crypto_kx_keypair(public_key_.data(), secret_key_.data());
}

bool SecretChannel::agree(ByteView their_public_key, bool as_server) {
    if (their_public_key.size() != public_key_.size()) return false;
    return (as_server ? crypto_kx_server_session_keys : crypto_kx_client_session_keys)(
               shared_key_.data(), nullptr, public_key_.data(), secret_key_.data(),
               their_public_key.data()) == 0;
}

Bytes SecretChannel::binding() const {
    return digest(shared_key_);
}

Bytes SecretChannel::seal(ByteView plain) {
    Bytes sealed(plain.size() + crypto_secretbox_MACBYTES);
    crypto_secretbox_easy(sealed.data(), plain.data(), plain.size(), next_nonce().data(), shared_key_.data());
    return sealed;
}

std::optional<Bytes> SecretChannel::open(ByteView sealed) {
    if (sealed.size() <= crypto_secretbox_MACBYTES) return std::nullopt;
    Bytes plain(sealed.size() - crypto_secretbox_MACBYTES);
    if (crypto_secretbox_open_easy(plain.data(), sealed.data(), sealed.size(), next_nonce().data(),
                                   shared_key_.data()) != 0)
        return std::nullopt;
    return plain;
}

Bytes SecretChannel::next_nonce() {
    Bytes nonce = encode(++messages_);
    nonce.resize(crypto_secretbox_NONCEBYTES);
    return nonce;
}

}  // namespace cinder
