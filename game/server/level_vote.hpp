// The vote on the next level, which runs while the results are shown.
#pragma once

#include <map>

#include "game/protocol/messages.hpp"

namespace cinder {

class LevelVote {
public:
    static constexpr std::size_t most_choices = 4;

    // Keeps the first few, each once.
    void open(const std::vector<std::string>& levels);
    void close() { *this = {}; }
    [[nodiscard]] bool is_open() const { return !levels_.empty(); }

    // By its number from 1, or its name. Gives the name.
    Result<std::string> cast(PlayerId voter, std::string_view choice);
    void forget(PlayerId voter) { choices_.erase(voter); }

    [[nodiscard]] Ballot ballot() const;
    // It must be open.
    [[nodiscard]] std::size_t winner() const;

private:
    std::vector<std::string> levels_;
    std::map<PlayerId, std::size_t> choices_;
};

}  // namespace cinder
