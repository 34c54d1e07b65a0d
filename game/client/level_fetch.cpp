#include "game/client/level_fetch.hpp"

#include "engine/core/crypto.hpp"
#include "engine/core/workers.hpp"
#include "game/level/level_file.hpp"
#include "game/level/level_store.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_cached_levels = 32;
constexpr std::uintmax_t most_cached_bytes = 2 * largest_file_bytes;

// The name comes from the content, so a server has no say in it.
Path cache_path(const Path& folder, ByteView file_digest) {
    return folder / fmt::format("{}{}", to_hex(file_digest), level_extension);
}

Result<World> unpack(ByteView file, const LevelOffer& offer, const SharedKinds& kinds) {
    if (digest(file) != offer.digest) return fail("it is not the one that was offered");
    return decode_level(file, kinds).map([](Level level) { return std::move(level.world); });
}

void add_to_cache(const Path& folder, ByteView file) {
    if (!write_file_safely(cache_path(folder, digest(file)), file)) return;  // It can be fetched again.
    prune_folder(folder, level_extension, most_cached_levels, most_cached_bytes);
}

}  // namespace

Result<> LevelFetch::handle(const LevelOffer& offer) {
    if (offer_ || offer.digest.size() != digest_size) return fail("the server made a bad offer of its level");
    offer_ = offer;
    unpacking_ =
        std::async(std::launch::async, [offer, kinds = kinds_, folder = cache_folder_]() -> Result<World> {
            if (folder.empty()) return fail("there is no cache");
            return read_file(cache_path(folder, offer.digest)).and_then([&](const Bytes& file) {
                return unpack(file, offer, kinds);
            });
        });
    return {};
}

Result<> LevelFetch::handle(LevelData data) {
    if (!std::exchange(awaits_data_, false) || data.world != world_)
        return fail("the server sent a level that was not asked for");
    unpacking_ = std::async(std::launch::async, [file = std::move(data.file), offer = offer_.value(),
                                                 kinds = kinds_, folder = cache_folder_] {
        Result<World> world = unpack(file, offer, kinds);
        if (world && !folder.empty()) add_to_cache(folder, file);
        return world;
    });
    return {};
}

Result<> LevelFetch::handle(const Edit& edit) {
    edit_bytes_ += sizeof edit + edit.packed_diff.size();
    if (edit_bytes_ > largest_file_bytes) return fail("the level changes faster than it can be fetched");
    edits_.push_back(edit);
    return {};
}

Result<LevelFetch::Step> LevelFetch::advance() {
    if (!unpacking_.valid() || !is_ready(unpacking_)) return Nothing();
    Result<World> world = unpacking_.get();
    if (world) return Fetched{std::move(*world), std::move(edits_)};
    if (!std::exchange(tries_cache_, false))
        return fail("the server's level cannot be read: {}", world.error());
    awaits_data_ = true;
    return LevelWanted{world_};
}

double LevelFetch::progress(std::size_t arriving_bytes) const {
    if (!awaits_data_) return tries_cache_ ? 0 : 1;
    return std::min(static_cast<double>(arriving_bytes) / (offer_.value().size_bytes + 1.0), 1.0);
}

}  // namespace cinder
