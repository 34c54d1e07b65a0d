// A server and its clients in this process, over loopback, on a clock that the test owns.
#pragma once

#include "game/client/client.hpp"
#include "game/server/server.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {

class LocalParty {
public:
    // It starts in play mode, on a flat floor whose top is at y = 0, with no spawn protection.
    LocalParty();

    Client& join(const std::string& name, bool as_host = false);
    // Starts to join, and returns at once.
    Client& knock(const std::string& name, bool as_host = false);
    void leave(const Client& client);

    void run_ticks(int count);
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
    std::vector<std::unique_ptr<Client>> clients_;
};

}  // namespace cinder
