// A vote on switching between play and creation mode, which is what a guest's F2 asks for.
#pragma once

#include "game/sim/player.hpp"

namespace cinder {

class ModeVote {
public:
    enum class Verdict : std::uint8_t { undecided, passed, failed };

    [[nodiscard]] bool is_open() const { return is_open_; }

    // The caller votes yes. One who lost a vote must wait before calling the next.
    Result<> call(PlayerId caller, Tick now);
    Result<> cast(PlayerId voter, bool yes);
    void forget(PlayerId player) { ballots_.erase(player); }
    void cancel() { is_open_ = false; }

    // It takes more than half of all `voters`. Any verdict but undecided closes the vote.
    Verdict decide(std::size_t voters, Tick now);

private:
    std::map<PlayerId, bool> ballots_;
    bool is_open_ = false;
    PlayerId caller_ = 0;
    Tick closes_at_ = 0;
    std::array<Tick, most_players> may_call_at_{};
    Tick anyone_may_call_at_ = 0;  // Or a new seat would be a way round the wait.
};

}  // namespace cinder
