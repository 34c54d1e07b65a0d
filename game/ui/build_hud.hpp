// A builder's HUD: the hotbar, the tools, the read-out and the keys of the tool in hand.
#pragma once

#include "game/builder/builder.hpp"
#include "game/ui/hud_style.hpp"
#include "game/ui/theme.hpp"

namespace cinder {

void draw_build_hud(Canvas& canvas, const Builder& builder, const Client& client, const HudStyle& style,
                    bool has_panel_open);

}  // namespace cinder
