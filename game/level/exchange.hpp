// Levels from and to files of any format that the game knows, chosen by the ending.
#pragma once

#include "game/level/level.hpp"

namespace cinder {

constexpr std::string_view level_extension = ".cblevel";

bool has_level_ending(const Path& path);
Result<Level> read_level_file(const Path& path, const SharedKinds& kinds);
// Gives what the format could not hold.
Result<std::vector<std::string>> write_level_file(const Path& path, const Level& level);
// "wrote FILE", with a line for each of those.
std::string export_report(const Path& path, const std::vector<std::string>& notes);

}  // namespace cinder
