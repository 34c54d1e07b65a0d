// A server and its clients in this process, over loopback, on a clock that the test owns.
#pragma once

#include <list>

#include "game/client/online_client.hpp"
#include "game/server/server.hpp"
#include "tests/support/simulated_link.hpp"

namespace cinder {

class LocalParty {
public:
    // It starts in play mode, on a flat floor whose top is at y = 0, with no spawn protection.
    LocalParty();

    OnlineClient& join(const std::string& name, bool as_host = false);
    OnlineClient& join_through(SimulatedLink& link, const std::string& name) {
        return admitted(knock({name}, link.address()));
    }
    // Starts to join, and returns at once.
    OnlineClient& knock(Identity identity, std::optional<Address> address = {},
                        const Path& cache_folder = {});
    // Both wait for the outcome.
    OnlineClient& admitted(OnlineClient& client);
    std::string refusal_of(Client& client);
    void leave(const Client& client);

    SimulatedLink& add_link(LinkQuality quality);

    void run_ticks(int count);
    // The test ends if it does not come true within a minute of game time.
    void run_until(const std::function<bool()>& condition);
    // On the server's own console.
    std::string command(std::string_view line);
    Reply ask(Client& client, std::string_view line);

    Server& server() { return *server_; }
    [[nodiscard]] Time now() const { return now_; }
    [[nodiscard]] const Path& data_folder() const { return folder_.path(); }

private:
    TemporaryFolder folder_;
    Time now_;
    std::unique_ptr<Server> server_;
    std::list<SimulatedLink> links_;
    std::vector<std::unique_ptr<OnlineClient>> clients_;
};

}  // namespace cinder
