// A client's side of the key exchange: what it proves on joining, and how it keeps passwords off the wire.
#pragma once

#include "engine/core/crypto.hpp"
#include "game/protocol/messages.hpp"

namespace cinder {

struct Identity {
    std::string name;
    Bytes host_token;
    ArmourColour colour = ArmourColour::automatic;
    std::string password;
};

class Credentials {
public:
    explicit Credentials(Identity identity) : identity_(std::move(identity)) {}

    Result<Join> answer(const Challenge& challenge, const BlockKinds& kinds);
    // A password in the statement is replaced by a proof or a key.
    Request seal(Statement statement);

    [[nodiscard]] bool is_host() const { return !identity_.host_token.empty(); }
    [[nodiscard]] bool was_asked_for_password() const { return was_asked_for_password_; }

private:
    Identity identity_;
    SecretChannel channel_;
    std::optional<Bytes> salt_;
    bool was_asked_for_password_ = false;
};

}  // namespace cinder
