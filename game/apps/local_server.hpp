// The server of a solo or hosted game, on a thread of its own.
#pragma once

#include <mutex>
#include <thread>

#include "game/apps/options.hpp"
#include "game/server/server.hpp"

namespace cinder {

class LocalServer {
public:
    // It listens on loopback alone.
    static Result<std::unique_ptr<LocalServer>> start(const Options& options, const SharedKinds& kinds,
                                                      const Bytes& host_token);
    ~LocalServer();
    LocalServer(const LocalServer&) = delete;
    LocalServer& operator=(const LocalServer&) = delete;

    // Opens the game to the network. Unless `options` name a port, a busy one gives way to the next.
    Result<> share(const Options& options);
    // Where this machine's own client finds it.
    [[nodiscard]] Address own_address() const { return own_address_; }
    [[nodiscard]] const std::optional<Address>& shared_address() const { return shared_address_; }

    // Runs `work` between two of the server's updates.
    template <class Work>
    auto with_server(Work work) {
        const std::scoped_lock lock(mutex_);
        return work(*server_);
    }
    // Fails if unsaved work could not be kept.
    Result<> stop();

private:
    explicit LocalServer(std::unique_ptr<Server> server)
        : server_(std::move(server)), own_address_(server_->address()) {
        run();
    }
    void run();

    std::unique_ptr<Server> server_;
    Address own_address_;
    std::optional<Address> shared_address_;
    std::mutex mutex_;
    std::jthread thread_;
};

}  // namespace cinder
