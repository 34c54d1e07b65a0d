#include "game/replay/recorder.hpp"

#include "engine/core/workers.hpp"

namespace cinder {
namespace {

constexpr Tick longest_filled_gap = 2 * ticks_per_second;

// Where the players were part of the way from the end of the track to `next`.
PlayerStates part_way(const PlayerTrack& track, const PlayerStates& next, double share) {
    PlayerStates players;
    auto state = track.states.end() - std::popcount(track.present.back());
    for (std::uint64_t present = track.present.back(); present != 0; present &= present - 1, ++state) {
        const auto id = static_cast<PlayerId>(std::countr_zero(present));
        Body& body = (players[id] = *state).body;
        if (!next.contains(id) || next.at(id).forced_moves != state->forced_moves) continue;
        const Body& later = next.at(id).body;
        const glm::dvec2 turn = later.look.degrees() - body.look.degrees();
        body.position_mm = to_mm(glm::mix(body.feet(), later.feet(), share));
        body.look =
            Look::from_degrees(body.look.degrees() + glm::dvec2(std::remainder(turn.x, 360), turn.y) * share);
    }
    return players;
}

}  // namespace

Recorder::Recorder(Path path, Tick shortest)
    : output_(std::make_shared<Output>(Output{std::move(path)})), shortest_(shortest) {}

void Recorder::add(ReplayNews news) {
    if (std::holds_alternative<NewLevel>(news)) movers_.clear();
    waiting_.push_back(std::move(news));
}

void Recorder::add_tick(Tick tick, const PlayerStates& players) {
    if (ticks_ > 0 && tick <= newest_tick_) return;
    const Tick missed = ticks_ == 0 ? 0 : tick - newest_tick_ - 1;
    if (std::exchange(skips_, false) || missed > longest_filled_gap) {
        // Movers go by the tick, so they are told again by the new count.
        skipped_ += missed;
        for (const auto& [id, mover] : movers_) waiting_.insert(waiting_.begin(), Events{0, {mover}});
    } else {
        for (Tick left = missed; left > 0; --left) {
            ++newest_tick_;
            add_frame(part_way(reels_.back().track, players, 1.0 / (left + 1)));
        }
    }
    newest_tick_ = tick;
    add_frame(players);
    for (ReplayNews& news : waiting_) {
        auto* events = std::get_if<Events>(&news);
        for (SimEvent& event : events ? std::span(events->events) : std::span<SimEvent>()) {
            auto* mover = std::get_if<MoverNews>(&event);
            if (!mover) continue;
            movers_[mover->mover] = *mover;
            for (Swing* swing : {&mover->earlier, &mover->latest})
                swing->since -= std::min(swing->since, skipped_);
        }
        if (events) events->tick = 0;
        reels_.back().news.push_back({tick - skipped_, std::move(news)});
    }
    waiting_.clear();
    if (reels_.size() > 1 && ticks_ > shortest_) write(false);
}

void Recorder::add_frame(const PlayerStates& players) {
    if (ticks_++ % ticks_in_reel == 0)
        reels_.emplace_back(Reel{newest_tick_ - skipped_})
            .track.states.reserve(ticks_in_reel * players.size());
    reels_.back().track.add(players);
}

void Recorder::write(bool is_last) {
    std::vector<Reel> whole = std::exchange(reels_, {});
    if (!is_last) {
        reels_.push_back(std::move(whole.back()));
        whole.pop_back();
    }
    writing_ = std::async(std::launch::async,
                          [earlier = std::move(writing_), output = output_, reels = std::move(whole),
                           is_last]() mutable -> Result<> {
                              // Let go of, or all reels would hang on to each other.
                              CINDER_TRY(earlier.valid() ? Result<>(std::exchange(earlier, {}).get())
                                                         : output->write(replay_header()));
                              for (Reel& reel : std::exchange(reels, {}))
                                  CINDER_TRY(encode_reel(std::move(reel)).and_then([&](const Bytes& bytes) {
                                      return output->write(bytes);
                                  }));
                              return is_last ? output->write(bytes_of(replay_ending)) : Result<>();
                          });
}

std::shared_future<Result<>> Recorder::finish() {
    if (!std::exchange(is_finished_, true) && ticks_ > shortest_) write(true);
    return writing_.valid() ? writing_ : std::async(std::launch::async, []() -> Result<> {
                                             return fail("it was too short to keep");
                                         }).share();
}

std::optional<std::string> Recorder::failure() const {
    return writing_.valid() && is_ready(writing_) && !writing_.get() ? std::optional(writing_.get().error())
                                                                     : std::nullopt;
}

Result<> Recorder::Output::write(ByteView part) {
    bytes += part.size();
    if (bytes > largest_file_bytes)
        return fail("the replay is past the limit of {} MiB", largest_file_bytes >> 20);
    if (!file.is_open()) {
        CINDER_TRY(write_file_safely(path, {}));
        file.open(path, std::ios::binary);
    }
    if (file << as_text(part) << std::flush) return {};
    return fail("cannot write {}: {}", path.string(), std::generic_category().message(errno));
}

}  // namespace cinder
