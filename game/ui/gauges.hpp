// Along the bottom of the screen: health, armour and stamina, and what is carried.
#pragma once

#include "engine/render/canvas.hpp"
#include "game/client/client.hpp"
#include "game/ui/hud_style.hpp"

namespace cinder {

// `trailing_health` lags behind, to show what was just lost.
void draw_vitals(Canvas& canvas, const PlayerState& self, double trailing_health);
void draw_belt(Canvas& canvas, const Body& body, const Rules& rules, const HudStyle& style);

}  // namespace cinder
