// What show.chunks, show.colliders and bots.debug draw.
#pragma once

#include "engine/render/shapes.hpp"
#include "game/client/client.hpp"
#include "game/view/sparks.hpp"

namespace cinder {

void add_chunk_borders(Shapes& lines);
void add_colliders(Shapes& lines, const Client& client, const Sparks& sparks);
void add_bot_views(Shapes& lines, const Client& client);

}  // namespace cinder
