// The parts of the interface that keep no state of their own.
#pragma once

#include "game/builder/hotbar.hpp"
#include "game/client/client.hpp"
#include "game/ui/theme.hpp"

namespace cinder {

// Beside the pause menu.
void draw_key_card(Canvas& canvas, Mode mode);
// Covers the whole window, for when there is no game to show.
void draw_backdrop(Canvas& canvas, std::string_view message = "");
// Round the main menu.
void draw_title(Canvas& canvas, const Hotbar& blocks);

}  // namespace cinder
