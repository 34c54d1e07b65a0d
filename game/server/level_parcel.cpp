#include "game/server/level_parcel.hpp"

#include "engine/core/compression.hpp"
#include "engine/core/crypto.hpp"
#include "game/level/level_file.hpp"

namespace cinder {

LevelParcel pack_level(const Level& level, WorldNumber world) {
    return std::async(std::launch::async, [level, world]() -> Result<PackedLevel> {
        auto file = encode_level(level);
        CINDER_TRY(file);
        const LevelOffer offer{digest(*file), static_cast<std::uint32_t>(file->size())};
        return PackedLevel{offer,
                           std::make_shared<Bytes>(encode(ToClient(LevelData{world, std::move(*file)})))};
    });
}

ChunkSums chunk_sums_of(const World& world) {
    ChunkSums message;
    for (const glm::ivec3 chunk : world.chunk_positions())
        message.sums.push_back({chunk, world.chunk(chunk)->checksum()});
    return message;
}

Edit rewrite_of(const World& world, std::vector<glm::ivec3> chunks, bool is_damaged) {
    std::erase_if(chunks, [](glm::ivec3 chunk) { return !chunks_of(world_cells).contains(chunk); });
    std::ranges::sort(chunks, chunk_before);
    chunks.erase(std::ranges::unique(chunks).begin(), chunks.end());

    BlockDiff diff;
    for (const glm::ivec3 position : chunks) {
        std::vector<Run>& runs = diff.emplace_back(ChunkDiff{position}).runs;
        std::uint16_t end = 0;
        const auto fill_with_air = [&](int until) {
            if (until > end) runs.push_back({end, static_cast<std::uint16_t>(until - end), Block()});
        };
        for (const Run& run : world.chunk(position) ? world.chunk(position)->runs() : std::vector<Run>()) {
            fill_with_air(run.first);
            runs.push_back(run);
            end = static_cast<std::uint16_t>(run.first + run.count);
        }
        fill_with_air(chunk_cells);
    }
    return {compress(encode_diff(diff, world.kinds())), is_damaged};
}

}  // namespace cinder
