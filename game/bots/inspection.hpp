// Finds what makes a level unfit to play, by walking it as a bot would.
#pragma once

#include "game/level/level.hpp"

namespace cinder {

struct Finding {
    std::string text;
    glm::ivec3 cell{0};
    bool is_fault = true;  // Otherwise the level can be played all the same.

    [[nodiscard]] std::string line() const {
        return fmt::format("{} at {} {} {}: {}", is_fault ? "fault" : "hint", cell.x, cell.y, cell.z, text);
    }
};

// Faults come first.
std::vector<Finding> inspect(const Level& level);
bool is_fit_to_play(std::span<const Finding> findings);
// A line for each, and then the verdict.
std::string report_of(std::span<const Finding> findings);

}  // namespace cinder
