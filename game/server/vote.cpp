#include "game/server/vote.hpp"

#include <algorithm>

namespace cinder {
namespace {

constexpr Tick vote_ticks = 20 * ticks_per_second;
constexpr Tick wait_after_losing_ticks = 30 * ticks_per_second;

}  // namespace

Result<> ModeVote::call(PlayerId caller, Tick now) {
    const Tick allowed_at = std::max(may_call_at_[caller], anyone_may_call_at_);
    if (now < allowed_at)
        return fail("you can call another vote in {} s", (allowed_at - now) / ticks_per_second + 1);
    is_open_ = true;
    ballots_ = {{caller, true}};
    caller_ = caller;
    closes_at_ = now + vote_ticks;
    return {};
}

Result<> ModeVote::cast(PlayerId voter, bool yes) {
    if (!is_open()) return fail("no vote is open");
    ballots_[voter] = yes;
    return {};
}

ModeVote::Verdict ModeVote::decide(std::size_t voters, Tick now) {
    if (!is_open()) return Verdict::undecided;
    const auto yes = static_cast<std::size_t>(
        std::ranges::count_if(ballots_, [](const auto& ballot) { return ballot.second; }));
    const bool passed = 2 * yes > voters;
    const bool can_still_pass = now < closes_at_ && 2 * (ballots_.size() - yes) < voters;
    if (!passed && can_still_pass) return Verdict::undecided;
    if (!passed) {
        may_call_at_[caller_] = now + wait_after_losing_ticks;
        anyone_may_call_at_ = now + wait_after_losing_ticks / 3;
    }
    cancel();
    return passed ? Verdict::passed : Verdict::failed;
}

}  // namespace cinder
