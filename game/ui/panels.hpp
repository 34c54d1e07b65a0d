// The parts of the interface that keep no state of their own.
#pragma once

#include "game/client/client.hpp"
#include "game/editor/hotbar.hpp"
#include "game/ui/theme.hpp"

namespace cinder {

void draw_hotbar(Canvas& canvas, const Hotbar& hotbar, const BlockKinds& kinds);
void draw_scores(Canvas& canvas, const Status& status, PlayerId own);
// What Esc shows: the keys, and the ways on and out.
void draw_key_card(Canvas& canvas, Mode mode);
// Covers the whole window, for when there is no game to show.
void draw_title(Canvas& canvas, std::string_view message);

}  // namespace cinder
