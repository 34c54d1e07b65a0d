// The choices that shape a match, for the Host screen and the pause menu alike.
#pragma once

#include <map>

#include "engine/console/statement.hpp"
#include "game/menu/widgets.hpp"

namespace cinder {

// Values as typed, by variable.
using MatchOptions = std::map<std::string, std::string>;

// For a match that is started from the menu.
MatchOptions usual_match_options();
std::vector<Statement> statements_for(const MatchOptions& options);
// Gives the change, if there was one.
std::optional<Statement> draw_match_options(Widgets& widgets, const MatchOptions& options,
                                            const std::vector<std::string>& presets);

}  // namespace cinder
