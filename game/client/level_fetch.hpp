// Gets a server's level, from the cache or the network, on another thread, and keeps the edits that come
// meanwhile.
#pragma once

#include <future>

#include "game/protocol/messages.hpp"

namespace cinder {

class LevelFetch {
public:
    // With an empty `cache_folder`, nothing is read or written.
    LevelFetch(WorldNumber world, SharedKinds kinds, Path cache_folder)
        : world_(world), kinds_(std::move(kinds)), cache_folder_(std::move(cache_folder)) {}

    Result<> handle(const LevelOffer& offer);
    Result<> handle(LevelData data);
    Result<> handle(const Edit& edit);

    struct Nothing {};
    struct Fetched {
        World world;
        std::vector<Edit> later_edits;
    };
    using Step = std::variant<Nothing, LevelWanted, Fetched>;
    Result<Step> advance();

    [[nodiscard]] WorldNumber world() const { return world_; }
    // From 0 to 1.
    [[nodiscard]] double progress(std::size_t arriving_bytes) const;

private:
    WorldNumber world_;
    SharedKinds kinds_;
    Path cache_folder_;
    std::optional<LevelOffer> offer_;
    bool awaits_data_ = false;
    std::future<Result<World>> unpacking_;
    bool tries_cache_ = true;
    std::vector<Edit> edits_;
    std::size_t edit_bytes_ = 0;
};

}  // namespace cinder
