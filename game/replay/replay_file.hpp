// The .cbreplay format: reels of a few seconds each, so that a file which was cut short is whole up to the
// cut. docs/replays.md describes it.
#pragma once

#include "game/replay/news.hpp"

namespace cinder {

constexpr std::uint32_t replay_format_version = 1;
constexpr std::string_view replay_extension = ".cbreplay";
constexpr Tick ticks_in_reel = 2 * ticks_per_second;

struct DatedNews {
    Tick tick = 0;
    ReplayNews news;

    static auto fields(auto& self) { return std::tie(self.tick, self.news); }
};

// The players of each of several ticks in a row.
struct PlayerTrack {
    std::vector<std::uint64_t> present;  // For each tick, a bit for each player.
    std::vector<PlayerState> states;     // By tick, and then by player.

    void add(const PlayerStates& players);
};

struct Reel {
    Tick first_tick = 0;
    std::vector<DatedNews> news;
    PlayerTrack track;
};

Bytes replay_header();
Result<Bytes> encode_reel(Reel reel);
constexpr std::string_view replay_ending = "CBREPLAY ENDS\n";

struct PackedReel {
    Tick first_tick = 0;
    Tick ticks = 0;
    Bytes news;
    Bytes track;

    static auto fields(auto& self) { return std::tie(self.first_tick, self.ticks, self.news, self.track); }

    // Its levels are decoded, and its blocks have the numbers of `kinds`. `kind_names` are those of the
    // newest level.
    [[nodiscard]] Result<std::vector<DatedNews>> unpack_news(const SharedKinds& kinds,
                                                             std::vector<std::string>& kind_names) const;
    [[nodiscard]] Result<std::vector<PlayerStates>> unpack_track() const;
};

struct ReplayFile {
    std::vector<PackedReel> reels;  // At least one, and each starts where the last ended.
    bool was_cut_short = false;

    static Result<ReplayFile> decode_from(ByteView file);
    [[nodiscard]] Tick first_tick() const { return reels.front().first_tick; }
    [[nodiscard]] Tick last_tick() const { return reels.back().first_tick + reels.back().ticks - 1; }
};

// As m:ss.
std::string clock_text(double ticks);

}  // namespace cinder
