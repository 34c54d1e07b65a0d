// What only builders see: cursors, selections, mirrors, the marks of entities and the ghost of an edit.
#pragma once

#include "engine/render/loose_blocks.hpp"
#include "engine/render/shapes.hpp"
#include "game/builder/builder.hpp"

namespace cinder {

struct BuildMarks {
    Shapes& lines;
    Shapes& through_walls;
    LooseBlocks& ghosts;
};

void add_build_marks(const BuildMarks& marks, const Builder& builder, const Client& client);

}  // namespace cinder
