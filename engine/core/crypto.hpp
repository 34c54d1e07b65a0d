// Hashes and secrets, from libsodium.
#pragma once

#include <optional>

#include "engine/core/bytes.hpp"

namespace cinder {

constexpr std::size_t digest_size = 16;

// BLAKE2b, digest_size bytes long.
Bytes digest(ByteView bytes);
std::string to_hex(ByteView bytes);

Bytes random_secret();
// Takes the same time wherever the two differ. An empty secret matches nothing.
bool secrets_match(ByteView a, ByteView b);

// Argon2id, which is slow on purpose: about a twentieth of a second. The salt is a random_secret().
Bytes password_key(std::string_view password, ByteView salt);
// Shows that one has `key`. It is of no use on any link but the one that `binding` belongs to.
Bytes proof_of(ByteView key, ByteView binding, std::string_view purpose);

// A key for what a client sends to a server, agreed in the open so that only those two have it.
class SecretChannel {
public:
    SecretChannel();

    [[nodiscard]] const Bytes& public_key() const { return public_key_; }
    // False if the other end's key is not a key.
    bool agree(ByteView their_public_key, bool as_server);

    // The same at both ends, and different if anybody stands between them.
    [[nodiscard]] Bytes binding() const;
    Bytes seal(ByteView plain);
    // Empty for anything but the next message that the other end sealed.
    std::optional<Bytes> open(ByteView sealed);

private:
    Bytes next_nonce();

    Bytes public_key_;
    Bytes secret_key_;
    Bytes shared_key_;
    std::uint64_t messages_ = 0;
};

}  // namespace cinder
