// Which statements hold a password, so that it is never sent, shown or remembered as typed.
#pragma once

#include "engine/console/statement.hpp"
#include "engine/core/bytes.hpp"

namespace cinder {

constexpr std::string_view login_command = "admin.login";
// What a password variable shows, and what clears it.
constexpr std::string_view no_password = "(none)";

inline bool sets_password(const Statement& statement) {
    return (statement.name == "server.password" || statement.name == "admin.password") &&
           !statement.words.empty();
}

// The password in such a statement; empty if it clears it.
std::string password_in(const Statement& statement);
// What a client sends in place of a password that it sets.
std::string stand_in_for(std::string_view password, ByteView salt);
// The same key from a password and from its stand-in.
Bytes key_from(std::string_view password_or_stand_in, ByteView salt);
// The line up to where a password may start, with stars for the rest; empty if it holds none.
// It errs toward hiding, so that a mistyped name gives nothing away.
std::optional<std::string> with_password_hidden(std::string_view line, const Aliases& aliases);

}  // namespace cinder
