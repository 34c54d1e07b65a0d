#include "game/editor/turn.hpp"

#include "engine/core/workers.hpp"

namespace cinder {
namespace {

// Within each chunk; the chunks themselves stay in their order.
BlockDiff with_x_and_z_swapped(BlockDiff diff) {
    parallel_for(diff.size(), [&](std::size_t i) {
        std::array<std::optional<Block>, chunk_cells> blocks;
        for (const Run& run : diff[i].runs) std::fill_n(&blocks[run.first], run.count, run.block);
        std::swap(diff[i].chunk.x, diff[i].chunk.z);
        diff[i].runs.clear();
        for (int index = 0; index < chunk_cells; ++index) {
            const glm::ivec3 cell = local_cell(index);
            if (const auto& block = blocks[cell_index({cell.z, cell.y, cell.x})])
                append_run(diff[i].runs, {static_cast<std::uint16_t>(index), 1, *block});
        }
    });
    return diff;
}

}  // namespace

Turn Turn::quarters(int count) {
    count &= 3;
    return {.swaps = count % 2 == 1, .flips = {count == 1 || count == 2, false, count >= 2}};
}

Turn Turn::landing(const Box& cells, glm::ivec3 corner) const {
    return {swaps, flips, shift + corner - of(cells).min};
}

glm::ivec3 Turn::of_offset(glm::ivec3 offset) const {
    if (swaps) std::swap(offset.x, offset.z);
    return glm::mix(offset, -offset, flips);
}

Box Turn::of(const Box& cells) const {
    const glm::ivec3 a = of_offset(cells.min);
    const glm::ivec3 b = of_offset(cells.max);
    return Box{glm::min(a, b), glm::max(a, b)}.moved(shift);
}

Entity Turn::of(Entity entity) const {
    const Box cells = entity.cells();
    entity.blocks = landing(cells.moved(-cells.min), glm::ivec3(0)).of(entity.blocks);
    entity.cell = of(cells).min;
    entity.offset = of_offset(entity.offset);
    if (entity.kind != EntityKind::spawn && entity.kind != EntityKind::teleporter) return entity;
    int yaw = swaps ? 270 - entity.yaw_degrees : entity.yaw_degrees;
    if (flips.x) yaw = -yaw;
    if (flips.z) yaw = 180 - yaw;
    entity.yaw_degrees = (yaw + 720) % 360;
    return entity;
}

void Turn::add_turned(const BlockDiff& blocks, DiffBuilder& to) const {
    if (swaps) return Turn{false, flips, shift}.add_turned(with_x_and_z_swapped(blocks), to);
    for_each_row(blocks, [&](const Row& row) {
        to.add({of(Box{row.start, row.start + glm::ivec3(row.length, 1, 1)}).min, row.length, row.block});
    });
}

BlockDiff Turn::of(const BlockDiff& blocks) const {
    DiffBuilder turned;
    add_turned(blocks, turned);
    return turned.finish();
}

std::vector<Turn> Symmetry::reflections() const {
    std::vector<Turn> turns;
    if (x_halves) turns.push_back({.flips = {true, false, false}, .shift = {*x_halves, 0, 0}});
    if (z_halves) turns.push_back({.flips = {false, false, true}, .shift = {0, 0, *z_halves}});
    if (x_halves && z_halves)
        turns.push_back({.flips = {true, false, true}, .shift = {*x_halves, 0, *z_halves}});
    return turns;
}

}  // namespace cinder
