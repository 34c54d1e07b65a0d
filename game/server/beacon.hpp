// Answers those who look for servers, within limits that make it useless for flooding anybody.
#pragma once

#include <map>

#include "engine/core/rate_limit.hpp"
#include "engine/net/host.hpp"
#include "game/protocol/discovery.hpp"
#include "game/protocol/status.hpp"

namespace cinder {

class Beacon {
public:
    explicit Beacon(std::uint64_t server_id) : server_id_(server_id) {}

    // `describe` is only asked if a reply is due.
    void answer(Host& host, Time now, const std::function<ServerCard()>& describe);

private:
    std::uint64_t server_id_;
    RateLimit everybody_{1s};
    std::map<std::uint32_t, RateLimit> askers_;
};

ServerCard card_of(const Status& status, const std::string& name, bool is_locked);

}  // namespace cinder
