#include "game/apps/attempt.hpp"

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"

namespace cinder {

Result<> share_game(LocalServer& server, const Options& options, const Identity& host) {
    server.with_server([&](Server& own) {
        const Variable& name = *own.console().variable("server.name");
        if (name.get() == name.default_value) own.console().run({name.name, {host.name + "'s game"}});
    });
    return server.share(options);
}

Attempt Attempt::own_game(const Options& options, const SharedKinds& kinds, Identity identity) {
    identity.host_token = random_secret();
    Attempt attempt(kinds, identity);
    attempt.destination_ =
        std::async(std::launch::async, [options, kinds, identity]() -> Result<Destination> {
            auto server = LocalServer::start(options, kinds, identity.host_token);
            CINDER_TRY(server);
            // Also for a solo game, which may be opened to the network later.
            if (!identity.password.empty())
                (*server)->with_server(
                    [&](Server& own) { own.console().run({"server.password", {identity.password}}); });
            if (options.host) CINDER_TRY(share_game(**server, options, identity));
            return Destination{(*server)->own_address(), std::move(*server)};
        });
    return attempt;
}

Attempt Attempt::visit(const std::string& address, const Options& options, const SharedKinds& kinds,
                       Identity identity, std::vector<Address> avoided) {
    Attempt attempt(kinds, std::move(identity));
    attempt.address_ = printable(address);
    attempt.cache_folder_ = options.data_folder / "cache";
    const std::uint16_t port = options.connect.empty() ? default_port : options.port.value_or(default_port);
    std::packaged_task look_up([address, port, avoided = std::move(avoided)]() -> Result<Destination> {
        const auto found = resolve_address(address, port);
        CINDER_TRY(found);
        const auto is_found = [&](Address own) { return own.port == found->port && own.host == found->host; };
        if (std::ranges::any_of(avoided, is_found)) return fail("that is this game's own server");
        return Destination{*found};
    });
    attempt.destination_ = look_up.get_future();
    // A name server that never answers must not hold up quitting, so nothing waits for this thread.
    std::thread(std::move(look_up)).detach();
    return attempt;
}

Attempt Attempt::offline(MakeClient make) {
    Attempt attempt(nullptr, {});
    attempt.destination_ = std::async(std::launch::async, [make = std::move(make)] {
        return make().map(
            [](std::unique_ptr<Client> made) { return Destination{.client = std::move(made)}; });
    });
    return attempt;
}

std::optional<Result<>> Attempt::advance(Time now) {
    if (!client) {
        if (!is_ready(destination_)) return std::nullopt;
        auto destination = destination_.get();
        CINDER_TRY(destination);
        server = std::move(destination->server);
        client = std::move(destination->client);
        if (client) return Result<>();
        auto connected = OnlineClient::connect(destination->address, identity_, kinds_, now, cache_folder_);
        CINDER_TRY(connected);
        client = std::move(*connected);
    }
    client->update(now);
    if (const auto& ending = client->ending()) return tl::unexpected(*ending);
    return client->is_playing() ? std::optional(Result<>()) : std::nullopt;
}

void Attempt::wait(Duration at_most) {
    client ? client->wait(at_most) : static_cast<void>(destination_.wait_for(at_most));
}

}  // namespace cinder
