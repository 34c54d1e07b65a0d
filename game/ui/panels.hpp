// The parts of the interface that keep no state of their own.
#pragma once

#include "game/client/client.hpp"
#include "game/ui/hud_style.hpp"
#include "game/ui/theme.hpp"

namespace cinder {

// A narrower canvas has no room for it beside the pause menu.
constexpr float width_for_key_card = 880;

// Beside the pause menu.
void draw_key_card(Canvas& canvas, const HudStyle& style);
// Covers the whole window, for when there is no game to show.
void draw_backdrop(Canvas& canvas, std::string_view message, double opacity = 1);

}  // namespace cinder
