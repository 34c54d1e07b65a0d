// The recordings of a server or a client: one of each match by itself, and one that was asked for.
#pragma once

#include <list>

#include "game/replay/recorder.hpp"
#include "game/replay/replay_shelf.hpp"

namespace cinder {

Variable recent_replays_variable(int& count);
constexpr int usual_recent_replays = 10;

class ReplayDeck {
public:
    // `opening` gives opening_news() for the present moment.
    ReplayDeck(ReplayShelf shelf, std::function<std::vector<ReplayNews>()> opening)
        : shelf_(std::move(shelf)), opening_(std::move(opening)) {}
    ~ReplayDeck() { end_match(); }
    ReplayDeck(const ReplayDeck&) = delete;
    ReplayDeck& operator=(const ReplayDeck&) = delete;

    int most_recent = usual_recent_replays;

    Reply record(const std::string& name);
    Reply stop();
    [[nodiscard]] bool is_recording() const { return asked_ || of_match_; }

    void add(const ReplayNews& news);
    void level_replaced();
    // `match_name` is empty while no match is on. Gives what went wrong with writing, if anything.
    Result<> add_tick(Tick tick, const PlayerStates& players, const std::string& match_name);
    // In place of add_tick(), while the game is held.
    void skip_tick();

private:
    void end_match();
    void follow_match(const std::string& match_name);

    ReplayShelf shelf_;
    std::function<std::vector<ReplayNews>()> opening_;
    std::unique_ptr<Recorder> asked_;
    bool asked_needs_opening_ = false;
    std::unique_ptr<Recorder> of_match_;
    bool has_match_failed_ = false;
    bool has_pruned_ = false;
    std::list<std::future<void>> closing_;
};

// `with_deck` runs the work on whichever deck there is, or refuses.
using DeckWork = std::function<Outcome(ReplayDeck&)>;
void add_recording_commands(Console& console, const std::function<Outcome(const DeckWork&)>& with_deck);

}  // namespace cinder
