// A guest's own journal of the level that they build in, for when the link ends.
#pragma once

#include "game/client/online_client.hpp"
#include "game/level/journal.hpp"

namespace cinder {

class GuestCopy {
public:
    explicit GuestCopy(Path recovery_folder) : folder_(std::move(recovery_folder)) {}

    // Call often. It starts once the guest has built something.
    Result<> follow(const OnlineClient& client, Time now);
    // Writes the last of it, and starts afresh. Gives its file, if there is one.
    Result<std::optional<Path>> finish();
    // The same by choice, when a copy of what the host has saved is not worth keeping.
    Result<> leave();

private:
    Path folder_;
    std::optional<Journal> journal_;
    std::optional<Level> level_;
    WorldNumber world_ = 0;
    std::uint64_t version_ = 0;
    bool is_saved_by_host_ = false;
};

}  // namespace cinder
