#include "tests/support/local_party.hpp"

#include <thread>

#include <enet/enet.h>

#include "engine/core/system.hpp"

namespace cinder {
namespace {

constexpr int most_ticks_waited = 60 * ticks_per_second;
const Bytes host_token(16, 7);

}  // namespace

LocalParty::LocalParty()
    : server_(
          must(Server::start({.address = loopback_address(0), .mode = Mode::create, .host_token = host_token},
                             LevelStore(folder_.path(), shipped_folder() / "levels", shipped_kinds())))) {
    command("level.new empty; edit.fill -60 -1 -60 60 -1 60 stone; match.protection 0; global.mode play");
}

OnlineClient& LocalParty::knock(Identity identity, std::optional<Address> address, const Path& cache_folder) {
    return *clients_.emplace_back(must(OnlineClient::connect(
        address.value_or(server_->address()), std::move(identity), shipped_kinds(), now_, cache_folder)));
}

OnlineClient& LocalParty::join(const std::string& name, bool as_host) {
    return admitted(knock({name, as_host ? host_token : Bytes()}));
}

OnlineClient& LocalParty::admitted(OnlineClient& client) {
    REQUIRE(refusal_of(client) == "");
    return client;
}

std::string LocalParty::refusal_of(Client& client) {
    run_until([&] { return client.is_playing() || client.ending(); });
    return client.ending().value_or("");
}

SimulatedLink& LocalParty::add_link(LinkQuality quality) {
    return links_.emplace_back(server_->address(), quality, links_.size());
}

void LocalParty::leave(const Client& client) {
    std::erase_if(clients_, [&](const auto& candidate) { return candidate.get() == &client; });
}

void LocalParty::run_ticks(int count) {
    for (int tick = 0; tick < count; ++tick) {
        // ENet's retries and timeouts must follow the test's clock too.
        enet_time_set(enet_time_get() + enet_uint32{tick_length / 1ms});
        const int steps = links_.empty() ? 1 : 4;
        for (int step = 0; step < steps; ++step) {
            now_ += tick_length * (step + 1) / steps - tick_length * step / steps;
            server_->update(now_);
            for (SimulatedLink& link : links_) link.update(now_);
            for (const auto& client : clients_) client->update(now_);
            for (SimulatedLink& link : links_) link.update(now_);
        }
    }
}

void LocalParty::run_until(const std::function<bool()>& condition) {
    for (int tick = 0; !condition(); ++tick) {
        REQUIRE(tick < most_ticks_waited);
        run_ticks(1);
        // Levels are packed and unpacked on other threads, in real time.
        if (std::ranges::any_of(clients_,
                                [](const auto& client) { return client->level_progress().has_value(); }))
            std::this_thread::sleep_for(2ms);
    }
}

std::string LocalParty::command(std::string_view line) {
    std::string last_reply;
    for (const Statement& statement : must(parse_line(line)))
        last_reply = must(std::get<Reply>(server_->console().run(statement)));
    return last_reply;
}

Reply LocalParty::ask(Client& client, std::string_view line) {
    const Pending reply = client.request(must(parse_line(line)).at(0));
    run_until([&] { return reply().has_value(); });
    return must(reply());
}

}  // namespace cinder
