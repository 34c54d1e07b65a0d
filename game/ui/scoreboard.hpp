// How the match stands: the clock, the scores, the flags, and the results with their vote.
#pragma once

#include "engine/render/canvas.hpp"
#include "game/client/client.hpp"
#include "game/ui/hud_style.hpp"

namespace cinder {

void draw_match_bar(Canvas& canvas, const Client& client, const HudStyle& style);
// With the results, it names the winner and lists the levels to vote for.
void draw_scores(Canvas& canvas, const Client& client, const HudStyle& style);

}  // namespace cinder
