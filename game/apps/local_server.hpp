// The server of a solo or hosted game, on a thread of its own.
#pragma once

#include <mutex>
#include <thread>

#include "game/server/server.hpp"

namespace cinder {

class LocalServer {
public:
    explicit LocalServer(std::unique_ptr<Server> server);
    ~LocalServer();
    LocalServer(const LocalServer&) = delete;
    LocalServer& operator=(const LocalServer&) = delete;

    // Where this machine's own client finds it.
    [[nodiscard]] Address address() const { return address_; }
    // Runs `work` between two of the server's updates.
    template <class Work>
    auto with_server(Work work) {
        const std::scoped_lock lock(mutex_);
        return work(*server_);
    }
    // Fails if unsaved work could not be kept.
    Result<> stop();

private:
    std::unique_ptr<Server> server_;
    Address address_;
    std::mutex mutex_;
    std::jthread thread_;
};

}  // namespace cinder
