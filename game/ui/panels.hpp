// The parts of the interface that keep no state of their own.
#pragma once

#include "game/client/client.hpp"
#include "game/editor/hotbar.hpp"
#include "game/ui/theme.hpp"

namespace cinder {

void draw_hotbar(Canvas& canvas, const Hotbar& hotbar, const BlockKinds& kinds);

// Beside the pause menu.
void draw_key_card(Canvas& canvas, Mode mode);
// Covers the whole window, for when there is no game to show.
void draw_backdrop(Canvas& canvas, std::string_view message = "");
// Round the main menu.
void draw_title(Canvas& canvas, const Hotbar& blocks);

}  // namespace cinder
