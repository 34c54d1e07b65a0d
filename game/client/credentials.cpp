#include "game/client/credentials.hpp"

#include "game/protocol/passwords.hpp"

namespace cinder {

Result<Join> Credentials::answer(const Challenge& challenge, const BlockKinds& kinds) {
    if (salt_ || !channel_.agree(challenge.public_key, false)) return fail("the server sent a bad challenge");
    salt_ = challenge.salt;
    was_asked_for_password_ = challenge.needs_password && !is_host();
    if (was_asked_for_password_ && identity_.password.empty()) return fail("this server needs a password");
    const Bytes key = was_asked_for_password_ ? key_from(identity_.password, *salt_) : Bytes();
    return Join{channel_.public_key(),
                kinds.fingerprint(),
                identity_.name,
                static_cast<std::uint8_t>(identity_.colour),
                proof_of(key, channel_.binding(), "join"),
                proof_of(identity_.host_token, channel_.binding(), "host")};
}

Request Credentials::seal(Statement statement) {
    const Bytes salt = salt_.value_or(Bytes());
    if (statement.name == login_command) {
        statement.words = {
            to_hex(proof_of(key_from(password_in(statement), salt), channel_.binding(), "admin"))};
    } else if (sets_password(statement) && !password_in(statement).empty()) {
        statement.words = {stand_in_for(password_in(statement), salt)};
    }
    return {channel_.seal(encode(statement))};
}

}  // namespace cinder
