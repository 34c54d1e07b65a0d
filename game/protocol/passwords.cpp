#include "game/protocol/passwords.hpp"

#include <regex>

#include <fmt/format.h>

#include "engine/core/crypto.hpp"
#include "engine/core/text.hpp"

namespace cinder {

namespace {

constexpr std::string_view stand_in_mark = "argon2id:";

}  // namespace

std::string stand_in_for(std::string_view password, ByteView salt) {
    return fmt::format("{}{}", stand_in_mark, to_hex(password_key(password, salt)));
}

Bytes key_from(std::string_view password_or_stand_in, ByteView salt) {
    if (password_or_stand_in.starts_with(stand_in_mark)) return digest(bytes_of(password_or_stand_in));
    return digest(bytes_of(stand_in_for(password_or_stand_in, salt)));
}

std::string password_in(const Statement& statement) {
    const std::string password = fmt::to_string(fmt::join(statement.words, " "));
    return password == no_password ? "" : password;
}

std::optional<std::string> with_password_hidden(std::string_view line, const Aliases& aliases) {
    static const std::regex before_password(
        R"re((^|;)[\s"]*((bind\S*|alias)\s+\S+[\s"]+)*)re"
        R"re(((\w*\.)?(pas+(w\w*|\w*rd)?|log[io]\w*)[\s=:"]+|(\w*\.)?connect[\s="]+[^\s;=]+\s+)(?=[^\s;=]))re",
        std::regex::icase);
    std::match_results<std::string_view::const_iterator> found;
    const bool is_named = std::regex_search(line.begin(), line.end(), found, before_password);
    const std::string_view start = is_named ? std::string_view(line.begin(), found[0].second) : line;
    // An alias does not give itself away by its name.
    const bool hides_behind_alias =
        holds_password(start.substr(0, is_named ? found.position(0) : start.size()), aliases);
    if (hides_behind_alias)
        return fmt::format("{} ****", trim(line).substr(0, trim(line).find_first_of(" \t=")));
    return is_named ? std::optional(fmt::format("{}****", start)) : std::nullopt;
}

}  // namespace cinder
