// The levels that a server plays in turn.
#pragma once

#include "engine/console/variable.hpp"
#include "game/level/level_store.hpp"

namespace cinder {

class Rotation {
public:
    // It refuses a list with a level that `store` does not have.
    Variable variable(const LevelStore& store);

    [[nodiscard]] std::size_t size() const { return levels_.size(); }
    // From the next one on.
    [[nodiscard]] std::vector<std::string> coming() const;
    // Must not be empty.
    const std::string& next() { return levels_[turn_++ % levels_.size()]; }
    // So that the level that is open now does not come again at once.
    void skip_past(const std::string& level);

private:
    std::vector<std::string> levels_;
    std::size_t turn_ = 0;
};

}  // namespace cinder
