// The faces of blocks that are not part of the world: a door, or the ghost of an edit.
#pragma once

#include "engine/mesh/quads.hpp"

namespace cinder {

struct LooseFace {
    Box cells;  // One thick along the normal.
    int face = 0;
    Block block;
};

// One for each block's face if that makes at most `most`, or else merged ones; none if those are too many
// too.
std::vector<LooseFace> loose_faces_of(const BlockDiff& blocks, const SharedKinds& kinds, std::size_t most);

}  // namespace cinder
