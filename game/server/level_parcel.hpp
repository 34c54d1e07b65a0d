// A level made ready to send. It is packed on another thread, once for all who need the same version.
#pragma once

#include <future>

#include "engine/net/host.hpp"
#include "game/level/level.hpp"
#include "game/protocol/messages.hpp"

namespace cinder {

struct PackedLevel {
    LevelOffer offer;
    SharedBytes message;  // The LevelData.
};

using LevelParcel = std::shared_future<Result<PackedLevel>>;

LevelParcel pack_level(const Level& level, WorldNumber world);

// What a client needs to find and mend the chunks in which its copy differs.
ChunkSums chunk_sums_of(const World& world);
Edit rewrite_of(const World& world, std::vector<glm::ivec3> chunks, bool is_damaged);

}  // namespace cinder
