#include "engine/voxel/swept_box.hpp"

#include <algorithm>

namespace cinder {
namespace {

bool any_solid(const World& world, const Box& cells) {
    for (const glm::ivec3 cell : cells) {
        if (world.is_solid(cell)) return true;
    }
    return false;
}

int distance_to_blocks(const World& world, const Box& box_mm, int axis, int distance_mm) {
    const Box start = cells_touched(box_mm);
    const Box finish = cells_touched(box_mm.moved(along(axis, distance_mm)));
    const auto blocks_layer = [&](int layer) {
        Box slab = start;
        slab.min[axis] = layer;
        slab.max[axis] = layer + 1;
        return any_solid(world, slab);
    };
    for (int layer = start.max[axis]; layer < finish.max[axis]; ++layer) {
        if (blocks_layer(layer)) return layer * mm_per_block - box_mm.max[axis];
    }
    for (int layer = start.min[axis] - 1; layer >= finish.min[axis]; --layer) {
        if (blocks_layer(layer)) return (layer + 1) * mm_per_block - box_mm.min[axis];
    }
    return distance_mm;
}

int sweep_axis(const Solids& solids, const Box& box_mm, int axis, int distance_mm) {
    int allowed = distance_to_blocks(solids.world, box_mm, axis, distance_mm);
    for (const Box& other : solids.boxes_mm) {
        if (!other.overlaps(box_mm.joined(box_mm.moved(along(axis, allowed)))) || other.overlaps(box_mm))
            continue;
        allowed = allowed > 0 ? other.min[axis] - box_mm.max[axis] : other.max[axis] - box_mm.min[axis];
    }
    return allowed;
}

}  // namespace

Box cells_touched(const Box& box_mm) {
    return Box::between(cell_at(to_blocks(box_mm.min)), cell_at(to_blocks(box_mm.max - 1)));
}

bool overlaps_blocks(const Solids& solids, const Box& box_mm) {
    return any_solid(solids.world, cells_touched(box_mm)) ||
           std::ranges::any_of(solids.boxes_mm, [&](const Box& other) { return other.overlaps(box_mm); });
}

BoxMove sweep_box(const Solids& solids, const Box& box_mm, glm::ivec3 offset_mm) {
    // One axis moves at a time. Short strides keep a fast box on its straight line and not round a corner.
    constexpr int longest_stride_mm = 250;
    const glm::ivec3 length = glm::abs(offset_mm);
    const std::int64_t strides = std::max({length.x, length.y, length.z}) / longest_stride_mm + 1;
    BoxMove move;
    for (std::int64_t stride = 1; stride <= strides; ++stride) {
        for (const int axis : {1, 0, 2}) {
            if (move.blocked[axis]) continue;
            const int wanted = static_cast<int>(offset_mm[axis] * stride / strides) - move.moved_mm[axis];
            const int allowed = sweep_axis(solids, box_mm.moved(move.moved_mm), axis, wanted);
            move.moved_mm[axis] += allowed;
            move.blocked[axis] = allowed != wanted;
        }
    }
    return move;
}

}  // namespace cinder
