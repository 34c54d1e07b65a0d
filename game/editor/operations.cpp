#include "game/editor/operations.hpp"

#include "game/level/world_queries.hpp"

namespace cinder {

Result<BlockDiff> fill_operation(glm::ivec3 corner, glm::ivec3 opposite, Block block) {
    CINDER_TRY(check_in_world(corner));
    CINDER_TRY(check_in_world(opposite));
    const Box cells = Box::between(corner, opposite);
    if (cells.volume() > most_blocks_in_edit) {
        return fail("{} blocks is past the limit of {} million in one edit", cells.volume(),
                    most_blocks_in_edit / 1'000'000);
    }
    return fill_diff(cells, block);
}

}  // namespace cinder
