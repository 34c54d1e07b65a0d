#include "game/server/door.hpp"

#include "engine/core/text.hpp"
#include "game/protocol/passwords.hpp"

namespace cinder {
namespace {

// Eighty players can come at once from one machine; after ten wrong passwords it gets one try in two seconds.
constexpr Duration visitor_burst = 20s;
constexpr Duration visit_cost = 250ms;
constexpr Duration wrong_password_cost = 2s;

Variable password_variable(std::string name, Bytes& key, const Bytes& salt, std::string help) {
    const auto set = [&key, &salt](std::string_view text) {
        key = text.empty() || text == no_password ? Bytes() : key_from(text, salt);
        return true;
    };
    return {std::move(name), std::move(help), R"(any text, or "" for none)",
            [&key] { return key.empty() ? std::string(no_password) : "(set)"; }, set};
}

// A line is an address, and then the name that was banned.
std::pair<std::string_view, std::string_view> parts_of_ban(std::string_view line) {
    line = trim(line);
    const std::string_view address = line.substr(0, line.find_first_of(" \t"));
    return {address, trim(line.substr(address.size()))};
}

}  // namespace

Variables Door::variables() {
    return {
        password_variable("server.password", server_key_, salt_, "What guests must know to join."),
        password_variable("admin.password", admin_key_, salt_,
                          "What admin.login takes. With none, nobody can log in."),
    };
}

bool Door::is_open_to(Address address, Time now) const {
    const auto visitor = visitors_.find(address.host);
    return visitor == visitors_.end() || visitor->second.allows(now);
}

bool Door::is_host(const Join& join, ByteView binding) const {
    return secrets_match(join.host_proof, proof_of(host_token_, binding, "host"));
}

Result<bool> Door::admit(const Join& join, Address address, ByteView binding, Time now) {
    if (is_host(join, binding)) return true;
    charge(address, visit_cost, now);
    const auto bans = ban_lines();
    if (!bans) return fail("the server cannot read its list of bans");
    if (std::ranges::any_of(
            *bans, [&](const std::string& line) { return parts_of_ban(line).first == address.host_text(); }))
        return fail("you are banned from this server");
    if (!is_locked() || secrets_match(join.password_proof, proof_of(server_key_, binding, "join")))
        return false;
    charge(address, wrong_password_cost, now);
    return fail("the password is wrong");
}

Result<> Door::check_login(std::string_view proof, Address address, ByteView binding, Time now) {
    if (admin_key_.empty()) return fail("this server has no admin password, so nobody can log in");
    if (secrets_match(bytes_of(proof), bytes_of(to_hex(proof_of(admin_key_, binding, "admin"))))) return {};
    charge(address, wrong_password_cost, now);
    return fail("the password is wrong");
}

void Door::charge(Address address, Duration cost, Time now) {
    std::erase_if(visitors_, [&](const auto& visitor) { return visitor.second.is_rested(now); });
    visitors_.try_emplace(address.host, visitor_burst).first->second.charge(cost, now);
}

Result<> Door::ban(Address address, std::string_view name) {
    auto lines = ban_lines();
    CINDER_TRY(lines);
    lines->push_back(fmt::format("{} {}", address.host_text(), name));
    return write_bans(*lines);
}

Result<> Door::unban(std::string_view name_or_address) {
    auto lines = ban_lines();
    CINDER_TRY(lines);
    const auto matches = [&](const std::string& line) {
        const auto [address, name] = parts_of_ban(line);
        return address == name_or_address || ascii_lower(name) == ascii_lower(name_or_address);
    };
    if (std::erase_if(*lines, matches) == 0)
        return fail("no ban has the name or address \"{}\"", printable(name_or_address));
    return write_bans(*lines);
}

Result<std::vector<std::string>> Door::ban_lines() const {
    if (!file_exists(ban_file_)) return std::vector<std::string>();
    return read_text_file(ban_file_).map(split_lines);
}

Result<> Door::write_bans(const std::vector<std::string>& lines) const {
    std::string text;
    for (const std::string& line : lines) text += line + "\n";
    return write_file_safely(ban_file_, bytes_of(text));
}

}  // namespace cinder
