#include "game/viewer/replay.hpp"

namespace cinder {
namespace {

constexpr Tick most_stills = 128;
constexpr Tick fewest_ticks_between_stills = 10 * ticks_per_second;
// Far more than a file within its limit holds, unless it was made to fill memory.
constexpr std::size_t most_news = 8'000'000;

}  // namespace

Result<std::unique_ptr<Replay>> Replay::open(ByteView file, const SharedKinds& kinds) {
    auto decoded = ReplayFile::decode_from(file);
    CINDER_TRY(decoded);
    auto replay = std::make_unique<Replay>();
    replay->file_ = std::move(*decoded);
    const Tick first = replay->first_tick();
    const Tick gap = std::max((replay->last_tick() - first) / most_stills, fewest_ticks_between_stills);
    Replica replica(kinds);
    std::vector<std::string> kind_names;
    for (const PackedReel& reel : replay->file_.reels) {
        if (replay->stills_.empty() || reel.first_tick > replay->stills_.rbegin()->first + gap)
            replay->stills_.emplace(reel.first_tick - 1, replica);
        auto news = reel.unpack_news(kinds, kind_names);
        if (!news) return fail("at {}, {}", clock_text(reel.first_tick - first), news.error());
        for (DatedNews& item : *news) {
            if (!replay->follow(replica, item))
                return fail("it is damaged at {}", clock_text(item.tick - first));
            replay->news_.push_back(std::move(item));
        }
        if (replay->news_.size() > most_news) return fail("it is past the limit of {} events", most_news);
    }
    if (std::ranges::none_of(replay->advance_to(first), [](const DatedNews& item) {
            return std::holds_alternative<NewLevel>(item.news);
        }))
        return fail("it does not start with a level");
    return replay;
}

Result<> Replay::follow(Replica& replica, const DatedNews& item) {
    if (const auto* path = std::get_if<CameraPath>(&item.news)) camera = *path;
    if (!camera.is_sound()) return fail("its camera is damaged");
    const auto* events = std::get_if<Events>(&item.news);
    if (!events) return apply_news(replica, item.news);
    for (const SimEvent& event : events->events) replica.apply(event);
    note_kills(item);
    return {};
}

Tick Replay::rewind(Replica& replica, Tick tick) {
    const auto still = std::prev(stills_.lower_bound(std::max(tick, first_tick())));
    replica = still->second;
    return still->first;
}

std::span<const DatedNews> Replay::advance_to(Tick tick) {
    const auto found = std::ranges::equal_range(news_, tick, {}, &DatedNews::tick);
    return {found.begin(), found.end()};
}

Result<PlayerStates> Replay::players_at(Tick tick) {
    const PackedReel& reel =
        *std::prev(std::ranges::upper_bound(file_.reels, tick, {}, &PackedReel::first_tick));
    if (&reel != open_reel_) {
        auto track = reel.unpack_track();
        if (!track) return fail("the replay is damaged at {}", clock_text(tick - first_tick()));
        open_track_ = std::move(*track);
        open_reel_ = &reel;
    }
    return open_track_[tick - reel.first_tick];
}

}  // namespace cinder
