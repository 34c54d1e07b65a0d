// Who may come in, and who may be an admin: passwords, the host's token, and bans.
#pragma once

#include <map>

#include "engine/console/variable.hpp"
#include "engine/core/crypto.hpp"
#include "engine/core/files.hpp"
#include "engine/core/rate_limit.hpp"
#include "engine/net/address.hpp"
#include "game/protocol/messages.hpp"

namespace cinder {

class Door {
public:
    Door(Path ban_file, Bytes host_token)
        : ban_file_(std::move(ban_file)), host_token_(std::move(host_token)) {}

    // Only the keys of the passwords are kept.
    Variables variables();
    [[nodiscard]] const Bytes& salt() const { return salt_; }
    [[nodiscard]] bool is_locked() const { return !server_key_.empty(); }

    // False while this machine must wait after many visits or wrong passwords.
    [[nodiscard]] bool is_open_to(Address address, Time now) const;
    [[nodiscard]] bool is_host(const Join& join, ByteView binding) const;
    // True for the host.
    Result<bool> admit(const Join& join, Address address, ByteView binding, Time now);
    Result<> check_login(std::string_view proof, Address address, ByteView binding, Time now);

    // The file is read each time, so that it can be edited while the server runs.
    Result<> ban(Address address, std::string_view name);
    Result<> unban(std::string_view name_or_address);
    [[nodiscard]] Result<std::vector<std::string>> ban_lines() const;

private:
    void charge(Address address, Duration cost, Time now);
    [[nodiscard]] Result<> write_bans(const std::vector<std::string>& lines) const;

    Path ban_file_;
    Bytes host_token_;
    Bytes salt_ = random_secret();
    Bytes server_key_;
    Bytes admin_key_;
    std::map<std::uint32_t, RateLimit> visitors_;
};

}  // namespace cinder
