#include "tests/support/local_party.hpp"

#include "engine/core/system.hpp"

namespace cinder {
namespace {

constexpr int most_ticks_waited = 2000;
const Bytes host_token(16, 7);

}  // namespace

LocalParty::LocalParty()
    : server_(must(
          Server::start({.address = loopback_address(0), .mode = Mode::create, .admin_token = host_token},
                        LevelStore(folder_.path(), shipped_folder() / "levels", shipped_kinds())))) {
    command("level.new empty; edit.fill -60 -1 -60 60 -1 60 stone; match.protection 0; global.mode play");
}

Client& LocalParty::knock(const std::string& name, bool as_host) {
    return *clients_.emplace_back(must(
        Client::connect(server_->address(), {name, as_host ? host_token : Bytes()}, shipped_kinds(), now_)));
}

Client& LocalParty::join(const std::string& name, bool as_host) {
    Client& client = knock(name, as_host);
    for (int tick = 0; tick < most_ticks_waited && !client.is_playing(); ++tick) run_ticks(1);
    REQUIRE_MESSAGE(client.is_playing(), client.ending().value_or("still joining"));
    return client;
}

void LocalParty::leave(const Client& client) {
    std::erase_if(clients_, [&](const auto& candidate) { return candidate.get() == &client; });
}

void LocalParty::run_ticks(int count) {
    for (int tick = 0; tick < count; ++tick) {
        now_ += tick_length;
        server_->update(now_);
        for (const auto& client : clients_) client->update(now_);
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
    for (int tick = 0; tick < most_ticks_waited && !reply(); ++tick) run_ticks(1);
    return must(reply());
}

}  // namespace cinder
