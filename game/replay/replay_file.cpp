#include "game/replay/replay_file.hpp"

#include "engine/core/compression.hpp"
#include "engine/core/crypto.hpp"
#include "game/level/level_file.hpp"
#include "game/protocol/snapshots.hpp"

namespace cinder {
namespace {

using Numbers = SnapshotRecords::Numbers;

constexpr std::string_view replay_magic = "CBREPLAY\n";
constexpr std::size_t largest_track_bytes = std::size_t{4} << 20;
constexpr Tick latest_tick = Tick{1} << 31;

struct SealedReel {
    Bytes checksum;
    Bytes reel;

    static auto fields(auto& self) { return std::tie(self.checksum, self.reel); }
};

// Guesses the next of a series of numbers: position and look go on at their last rate, and the rest stay.
struct Forecast {
    bool keeps_rate = false;
    std::int64_t last = 0;
    std::int64_t rate = 0;

    [[nodiscard]] std::int64_t next() const { return last + (keeps_rate ? rate : 0); }
    void learn(std::int32_t value) { rate = value - std::exchange(last, value); }
};

// One field of one player at a time, which puts like next to like for the compressor.
void for_each_number(std::span<const std::uint64_t> present, std::span<Numbers> rows, const auto& visit) {
    std::array<std::vector<Numbers*>, most_players> rows_by_player;
    auto row = rows.begin();
    for (std::uint64_t players : present) {
        for (; players != 0; players &= players - 1)
            rows_by_player[std::countr_zero(players)].push_back(&*row++);
    }
    for (const std::vector<Numbers*>& own : rows_by_player) {
        for (std::size_t field = 0; field < Numbers().size(); ++field) {
            Forecast forecast{field < SnapshotRecords::moving_fields};
            for (Numbers* numbers : own) {
                visit((*numbers)[field], forecast.next());
                forecast.learn((*numbers)[field]);
            }
        }
    }
}

Bytes pack_track(const PlayerTrack& track) {
    std::vector<Numbers> rows;
    rows.reserve(track.states.size());
    for (PlayerState state : track.states) {
        // Only prediction needs these, and they change all the time.
        state.body.velocity_mm_s = glm::ivec3(0);
        state.body.reload_ticks = state.body.ledge_ticks = 0;
        rows.push_back(exact_numbers_of(state));
    }
    ByteWriter writer;
    writer.write(track.present);
    for_each_number(track.present, rows,
                    [&](std::int32_t number, std::int64_t guess) { writer.write(number - guess); });
    return compress(writer.bytes);
}

Result<> open_level_in(NewLevel& news, const SharedKinds& kinds) {
    auto level = decode_level(std::exchange(news.file, {}), kinds);
    if (!level) return fail("its level cannot be read: {}", level.error());
    news.level = std::make_shared<Level>(std::move(*level));
    return {};
}

void renumber_blocks(Events& news, std::span<const std::string> kind_names, const BlockKinds& kinds) {
    for (SimEvent& event : news.events) {
        auto* breakage = std::get_if<Breakage>(&event);
        if (breakage && breakage->block.kind() < kind_names.size())
            breakage->block =
                kinds.block(kind_names[breakage->block.kind()], breakage->block.tint()).value_or(Block());
    }
}

}  // namespace

void PlayerTrack::add(const PlayerStates& players) {
    std::uint64_t& bits = present.emplace_back();
    for (const auto& [id, state] : players) {
        bits |= std::uint64_t{1} << id;
        states.push_back(state);
    }
}

Bytes replay_header() {
    ByteWriter writer{Bytes(replay_magic.begin(), replay_magic.end())};
    writer.write(replay_format_version);
    return writer.bytes;
}

Result<Bytes> encode_reel(Reel reel) {
    for (DatedNews& item : reel.news) {
        auto* news = std::get_if<NewLevel>(&item.news);
        if (!news) continue;
        auto file = encode_level(*news->level);
        CINDER_TRY(file);
        news->file = std::move(*file);
        for (const BlockKind& kind : news->level->world.kinds().all()) news->kind_names.push_back(kind.name);
    }
    const Bytes packed = encode(PackedReel{reel.first_tick, static_cast<Tick>(reel.track.present.size()),
                                           compress(encode(reel.news)), pack_track(reel.track)});
    return encode(SealedReel{digest(packed), packed});
}

Result<std::vector<DatedNews>> PackedReel::unpack_news(const SharedKinds& kinds,
                                                       std::vector<std::string>& kind_names) const {
    const auto bytes = decompress(news, largest_file_bytes);
    CINDER_TRY(bytes);
    auto list = decode<std::vector<DatedNews>>(*bytes);
    if (!list || !std::ranges::is_sorted(*list, {}, &DatedNews::tick))
        return fail("its events cannot be read");
    for (auto& [tick, item] : *list) {
        if (tick - first_tick >= ticks) return fail("its events are out of order");
        if (auto* level = std::get_if<NewLevel>(&item)) {
            CINDER_TRY(open_level_in(*level, kinds));
            kind_names = level->kind_names;
        }
        if (auto* events = std::get_if<Events>(&item)) renumber_blocks(*events, kind_names, *kinds);
    }
    return std::move(*list);
}

Result<std::vector<PlayerStates>> PackedReel::unpack_track() const {
    const auto bytes = decompress(track, largest_track_bytes);
    CINDER_TRY(bytes);
    ByteReader reader(*bytes);
    std::vector<std::uint64_t> present;
    reader.read(present);
    if (present.size() != ticks) return fail("its players cannot be read");
    std::size_t count = 0;
    for (const std::uint64_t players : present) count += std::popcount(players);
    std::vector<Numbers> rows(count);
    for_each_number(present, rows, [&](std::int32_t& number, std::int64_t guess) {
        std::int64_t miss = 0;
        reader.read(miss);
        number =
            static_cast<std::int32_t>(static_cast<std::uint64_t>(guess) + static_cast<std::uint64_t>(miss));
    });

    std::vector<PlayerStates> frames(ticks);
    auto row = rows.begin();
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        for (std::uint64_t players = present[frame]; players != 0; players &= players - 1) {
            const auto state = state_of_exact(*row++);
            if (!state || !reader.ok()) return fail("its players cannot be read");
            frames[frame][static_cast<PlayerId>(std::countr_zero(players))] = *state;
        }
    }
    return frames;
}

Result<ReplayFile> ReplayFile::decode_from(ByteView file) {
    if (!as_text(file).starts_with(replay_magic))
        return fail("{}", replay_magic.starts_with(as_text(file)) ? "it ends before its first moment"
                                                                  : "it is not a Cinderblock replay");
    ReplayFile replay{.was_cut_short = !as_text(file).ends_with(replay_ending)};
    file = file.subspan(replay_magic.size());
    ByteReader reader(
        file.first(file.size() - (replay.was_cut_short ? 0 : std::min(replay_ending.size(), file.size()))));
    std::uint32_t version = replay_format_version;
    if (!reader.at_end()) reader.read(version);
    if (version > replay_format_version)
        return fail("it has format version {}, from a newer Cinderblock; this one reads up to {}", version,
                    replay_format_version);
    while (!reader.at_end()) {
        SealedReel sealed;
        reader.read(sealed);
        const auto reel = reader.ok() && version > 0 && sealed.checksum == digest(sealed.reel)
                              ? decode<PackedReel>(sealed.reel)
                              : std::nullopt;
        const bool follows = reel && reel->ticks > 0 && reel->ticks <= ticks_in_reel &&
                             reel->first_tick > 0 && reel->first_tick < latest_tick &&
                             (replay.reels.empty() || reel->first_tick == replay.last_tick() + 1);
        if (!follows && replay.was_cut_short) break;
        if (!follows)
            return fail("it is damaged at {}",
                        clock_text(replay.reels.empty() ? 0 : replay.last_tick() + 1 - replay.first_tick()));
        replay.reels.push_back(*reel);
    }
    if (replay.reels.empty()) return fail("it ends before its first moment");
    return replay;
}

std::string clock_text(double ticks) {
    const auto seconds = static_cast<int>(ticks / ticks_per_second);
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace cinder
