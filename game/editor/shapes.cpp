#include "game/editor/shapes.hpp"

#include "game/editor/piece.hpp"
#include "game/level/world_queries.hpp"

namespace cinder {
namespace {

Result<Box> editable_box(glm::ivec3 corner, glm::ivec3 opposite) {
    const Box cells = Box::between(corner, opposite);
    CINDER_TRY(check_in_world(cells));
    CINDER_TRY(check_edit_size(cells.volume()));
    return cells;
}

// The same cells whichever end it is drawn from.
std::vector<glm::ivec3> cells_on_line(glm::ivec3 from, glm::ivec3 to) {
    if (chunk_before(to, from)) std::swap(from, to);
    const int steps = std::abs((to - from)[main_axis(to - from)]);
    std::vector<glm::ivec3> cells = {from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back(from +
                        glm::ivec3(glm::round(glm::dvec3((to - from) * step) / static_cast<double>(steps))));
    return cells;
}

// All of `cells` that are within the radius of the centre, counting only the axes in `round`.
Result<BlockDiff> round_shape(const Box& cells, glm::ivec3 centre, int radius, glm::ivec3 round,
                              Block block) {
    CINDER_TRY(check_in_world(cells));
    std::vector<Row> rows;
    std::int64_t count = 0;
    for (const glm::ivec3 start : Box{cells.min, {cells.min.x + 1, cells.max.y, cells.max.z}}) {
        const glm::ivec3 offset = (start - centre) * round;
        const int left = radius * (radius + 1) - offset.y * offset.y - offset.z * offset.z;
        if (left < 0) continue;
        const int inset = round.x * (radius - static_cast<int>(std::sqrt(left)));
        count += rows.emplace_back(Row{start + along(0, inset), cells.size().x - 2 * inset, block}).length;
        if (count > most_blocks_in_edit)
            return fail("that is past the limit of {} million blocks in one edit",
                        most_blocks_in_edit / 1'000'000);
    }
    DiffBuilder diff;
    for (const Row& row : rows) diff.add(row);
    return diff.finish();
}

}  // namespace

Result<> check_in_world(const Box& cells) {
    CINDER_TRY(check_in_world(cells.min));
    return check_in_world(cells.max - 1);
}

Result<> check_radius(int radius) {
    if (radius >= 0 && radius < world_reach) return {};
    return fail("a radius runs from 0 to {}", world_reach - 1);
}

Result<BlockDiff> box_shape(glm::ivec3 corner, glm::ivec3 opposite, Block block) {
    return editable_box(corner, opposite).map([&](const Box& cells) { return fill_diff(cells, block); });
}

Result<BlockDiff> room_shape(glm::ivec3 corner, glm::ivec3 opposite, Block block) {
    return editable_box(corner, opposite).map([&](const Box& cells) {
        DiffBuilder diff;
        diff.add(cells, block);
        diff.add(cells.grown(-1), Block());
        return diff.finish();
    });
}

Result<BlockDiff> line_shape(glm::ivec3 from, glm::ivec3 to, Block block) {
    CINDER_TRY(check_in_world(Box::between(from, to)));
    DiffBuilder diff;
    for (const glm::ivec3 cell : cells_on_line(from, to)) diff.add({cell, 1, block});
    return diff.finish();
}

Result<BlockDiff> wall_shape(glm::ivec3 from, glm::ivec3 to, Block block) {
    const Box cells = Box::between(from, to);
    CINDER_TRY(check_in_world(cells));
    from.y = to.y = cells.min.y;
    const std::vector<glm::ivec3> feet = cells_on_line(from, to);
    DiffBuilder diff;
    for (glm::ivec3 last = feet.front(); const glm::ivec3 foot : feet) {
        diff.add(
            Box::between({foot.x, foot.y, std::exchange(last, foot).z}, {foot.x, cells.max.y - 1, foot.z}),
            block);
    }
    return diff.finish();
}

Result<BlockDiff> stairs_shape(glm::ivec3 from, glm::ivec3 to, Block block) {
    if (to.y < from.y) std::swap(from, to);
    return editable_box(from, to).map([&](const Box& cells) {
        const int axis = main_axis(cells.size() * glm::ivec3(1, 0, 1));
        const int steps = cells.size()[axis];
        DiffBuilder diff;
        for (int step = 0; step < steps; ++step) {
            Box slice = cells;
            slice.min[axis] = from[axis] + (to[axis] < from[axis] ? -step : step);
            slice.max[axis] = slice.min[axis] + 1;
            slice.max.y = cells.min.y + ((step + 1) * cells.size().y + steps - 1) / steps;
            diff.add(slice, block);
        }
        return diff.finish();
    });
}

Result<BlockDiff> sphere_shape(glm::ivec3 centre, int radius, Block block) {
    CINDER_TRY(check_radius(radius));
    return round_shape(Box::around(centre, radius), centre, radius, glm::ivec3(1), block);
}

Result<BlockDiff> cylinder_shape(glm::ivec3 base, int radius, int length, int axis, Block block) {
    CINDER_TRY(check_radius(radius));
    if (length == 0) return fail("a cylinder's height cannot be 0");
    const glm::ivec3 round = 1 - along(axis);
    const glm::ivec3 end = base + along(axis, length - glm::sign(length));
    return round_shape(Box::between(base - round * radius, end + round * radius), base, radius, round, block);
}

}  // namespace cinder
