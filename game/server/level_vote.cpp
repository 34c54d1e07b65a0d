#include "game/server/level_vote.hpp"

#include "engine/core/text.hpp"

namespace cinder {

void LevelVote::open(const std::vector<std::string>& levels) {
    close();
    for (const std::string& level : levels) {
        if (levels_.size() < most_choices && std::ranges::count(levels_, level) == 0)
            levels_.push_back(level);
    }
}

Result<std::string> LevelVote::cast(PlayerId voter, std::string_view choice) {
    for (std::size_t i = 0; i < levels_.size(); ++i) {
        if (choice != std::to_string(i + 1) && ascii_lower(choice) != ascii_lower(levels_[i])) continue;
        choices_[voter] = i;
        return levels_[i];
    }
    return fail("vote takes mode, yes, no or, with the results, a level's number; not \"{}\"",
                printable(choice));
}

Ballot LevelVote::ballot() const {
    Ballot ballot{levels_, Bytes(levels_.size())};
    for (const auto& [voter, choice] : choices_) ++ballot.votes[choice];
    return ballot;
}

std::size_t LevelVote::winner() const {
    const Bytes votes = ballot().votes;
    return std::ranges::max_element(votes) - votes.begin();
}

}  // namespace cinder
