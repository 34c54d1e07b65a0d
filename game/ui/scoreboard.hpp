// How the match stands: the clock, the scores, the flags, and the results with their vote.
#pragma once

#include "engine/render/canvas.hpp"
#include "game/client/client.hpp"

namespace cinder {

void draw_match_bar(Canvas& canvas, const Client& client);
// With the results, it names the winner and lists the levels to vote for.
void draw_scores(Canvas& canvas, const Client& client);

}  // namespace cinder
