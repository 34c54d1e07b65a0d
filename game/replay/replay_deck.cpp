#include "game/replay/replay_deck.hpp"

#include <fmt/chrono.h>

#include "engine/core/workers.hpp"

namespace cinder {
namespace {

constexpr Tick shortest_match = 10 * ticks_per_second;
// A match with no limit goes on in a new file.
constexpr Tick longest_match = 30 * 60 * ticks_per_second;

bool starts_a_match(const ReplayNews& news) {
    const auto* events = std::get_if<Events>(&news);
    return events && std::ranges::any_of(events->events, [](const SimEvent& event) {
               return std::holds_alternative<AllPickups>(event);
           });
}

}  // namespace

Variable recent_replays_variable(int& count) {
    return number_variable(
        "replay.recent", count, {0, 100, "matches"},
        "How many matches are recorded without being asked for, within 200 MiB; 0 for none.");
}

void add_recording_commands(Console& console, const std::function<Outcome(const DeckWork&)>& with_deck) {
    console.add_command("replay.record", "NAME", "Starts recording a replay that is kept.",
                        [with_deck](const RestOfLine& name) {
                            return with_deck([&](ReplayDeck& deck) { return deck.record(name.text); });
                        });
    console.add_command("replay.stop", "", "Ends that recording.",
                        [with_deck] { return with_deck(&ReplayDeck::stop); });
}

Reply ReplayDeck::record(const std::string& name) {
    if (asked_)
        return fail("{} is being recorded already; replay.stop ends it", asked_->path().stem().string());
    const auto path = shelf_.new_path(ReplayShelf::Kind::kept, name);
    CINDER_TRY(path);
    // This takes the name, and shows now if it cannot be written.
    CINDER_TRY(write_file_safely(*path, {}));
    asked_ = std::make_unique<Recorder>(*path, 0);
    asked_needs_opening_ = true;
    return "recording " + name;
}

Reply ReplayDeck::stop() {
    if (!asked_) return fail("nothing is being recorded; replay.record NAME starts");
    const std::unique_ptr<Recorder> recorder = std::move(asked_);
    const Result<> written = recorder->finish().get();
    if (recorder->ticks() == 0) discard_file(recorder->path());
    return written.map([&] {
        return fmt::format("saved {} of play as {}", clock_text(recorder->ticks()),
                           recorder->path().stem().string());
    });
}

void ReplayDeck::add(const ReplayNews& news) {
    if (starts_a_match(news)) end_match();
    if (of_match_) of_match_->add(news);
    if (asked_ && !asked_needs_opening_) asked_->add(news);
}

void ReplayDeck::level_replaced() {
    end_match();
    asked_needs_opening_ = true;
    if (asked_) asked_->skip();
}

void ReplayDeck::skip_tick() {
    for (Recorder* recorder : {asked_.get(), of_match_.get()}) {
        if (recorder) recorder->skip();
    }
}

void ReplayDeck::end_match() {
    has_match_failed_ = has_pruned_ = false;
    closing_.remove_if([](const auto& closed) { return is_ready(closed); });
    if (!of_match_) return;
    closing_.push_back(
        std::async(std::launch::async, [recorder = std::move(of_match_), shelf = shelf_, most = most_recent] {
            if (recorder->finish().get() && most > 0) shelf.prune(most);
        }));
}

void ReplayDeck::follow_match(const std::string& match_name) {
    const bool is_wanted = !match_name.empty() && most_recent > 0;
    if (of_match_ && (!is_wanted || of_match_->ticks() >= longest_match)) end_match();
    // Only now, so that a false start pushes no match out.
    if (of_match_ && of_match_->ticks() > shortest_match + ticks_in_reel && !std::exchange(has_pruned_, true))
        closing_.push_back(std::async(std::launch::async, &ReplayShelf::prune, shelf_, most_recent));
    if (of_match_ || !is_wanted || has_match_failed_) return;
    const std::string name = fmt::format("{:%F %H.%M.%S} {}", fmt::localtime(std::time(nullptr)), match_name);
    of_match_ =
        std::make_unique<Recorder>(shelf_.unused_path(ReplayShelf::Kind::recent, name), shortest_match);
    for (ReplayNews& news : opening_()) of_match_->add(std::move(news));
}

Result<> ReplayDeck::add_tick(Tick tick, const PlayerStates& players, const std::string& match_name) {
    follow_match(match_name);
    if (asked_ && std::exchange(asked_needs_opening_, false)) {
        for (ReplayNews& news : opening_()) asked_->add(std::move(news));
    }
    Result<> outcome;
    for (std::unique_ptr<Recorder>* recorder : {&asked_, &of_match_}) {
        if (!*recorder) continue;
        const auto failure = (*recorder)->failure();
        if (!failure) (*recorder)->add_tick(tick, players);
        if (!failure) continue;
        outcome = fail("the recording has stopped: {}", *failure);
        has_match_failed_ |= recorder == &of_match_;
        recorder->reset();
    }
    return outcome;
}

}  // namespace cinder
