#include "game/editor/brushes.hpp"

#include <bit>

#include "engine/core/workers.hpp"
#include "game/editor/piece.hpp"
#include "game/editor/shapes.hpp"
#include "game/level/world_queries.hpp"

namespace cinder {
namespace {

// Spreads a row of 32 cells at a time. `open_in(start)` says which cells of the row from there may be
// entered.
class RowFlood {
public:
    RowFlood(const Box& within, std::function<std::uint32_t(glm::ivec3)> open_in)
        : within_(within), open_in_(std::move(open_in)) {}

    // False if it came to more than `most` cells, or to a row at whose start `stops_at` is true.
    bool spread_from(glm::ivec3 cell, std::int64_t most, const std::function<bool(glm::ivec3)>& stops_at) {
        std::vector<std::pair<glm::ivec3, std::uint32_t>> seeds = {
            {{cell.x & -chunk_side, cell.y, cell.z}, 1U << (cell.x & 31)}};
        while (!seeds.empty()) {
            auto [start, bits] = seeds.back();
            seeds.pop_back();
            if (!within_.overlaps({start, start + glm::ivec3(chunk_side, 1, 1)})) continue;
            std::uint32_t& reached = reached_[chunk_of(start)][row_index(start.y, start.z)];
            if ((bits & ~reached) == 0) continue;
            const std::uint32_t open = open_in_(start) & ~reached;
            bits &= open;
            for (std::uint32_t before = 0; std::exchange(before, bits) != bits;)
                bits |= (bits << 1 | bits >> 1) & open;
            if (bits == 0) continue;
            reached |= bits;
            count_ += std::popcount(bits);
            if (count_ > most || stops_at(start)) return false;
            for (const glm::ivec3 step : {along(1), along(2), -along(2), -along(1)})
                seeds.emplace_back(start + step, bits);
            if ((bits & 1) != 0) seeds.emplace_back(start - along(0, chunk_side), 1U << 31);
            if (bits >> 31 != 0) seeds.emplace_back(start + along(0, chunk_side), 1);
        }
        return true;
    }

    [[nodiscard]] std::int64_t count() const { return count_; }
    [[nodiscard]] BlockDiff filled_with(Block block) const {
        DiffBuilder diff;
        for (const auto& [chunk, rows] : reached_) {
            for (int row = 0; row < chunk_rows; ++row) {
                for (std::uint64_t bits = rows[row]; bits != 0; bits &= bits + (bits & -bits)) {
                    const int first = std::countr_zero(bits);
                    diff.add({chunk * chunk_side + local_cell(row * chunk_side + first),
                              std::countr_one(bits >> first), block});
                }
            }
        }
        return diff.finish();
    }

private:
    Box within_;
    std::function<std::uint32_t(glm::ivec3)> open_in_;
    ChunkMap<std::array<std::uint32_t, chunk_rows>> reached_;
    std::int64_t count_ = 0;
};

// The cells of the row from `start` whose block passes the test.
template <class Test>
std::uint32_t row_where(const World& world, glm::ivec3 start, Test test) {
    const Chunk* chunk = world.chunk(chunk_of(start));
    if (!chunk) return test(Block()) ? ~0U : 0;
    std::uint32_t passed = 0;
    for (std::uint32_t left = ~0U; left != 0;) {
        const int x = std::countr_zero(left);
        const std::uint32_t same = chunk->same_in_row(row_index(start.y, start.z), x);
        if (test(chunk->at(cell_index(start) + x))) passed |= same;
        left &= ~same;
    }
    return passed;
}

// `replace(cell, block)` gives what each block within the radius becomes.
template <class Replace>
Result<BlockDiff> brush(const World& world, glm::ivec3 centre, int radius, Replace replace) {
    CINDER_TRY(check_in_world(centre));
    if (radius < 0 || radius > largest_brush_radius)
        return fail("a brush's radius runs from 0 to {}", largest_brush_radius);
    DiffBuilder diff;
    for (const glm::ivec3 cell : Box::around(centre, radius)) {
        const Block block = is_within(cell - centre, radius) ? world.at(cell) : Block();
        if (block.is_air()) continue;
        if (const Block next = replace(cell, block); next != block) diff.add({cell, 1, next});
    }
    return diff.finish();
}

// 0 for a buried block, 1 in the middle of a wall, and more at an edge or in a corner.
double exposure_to_wear(const World& world, glm::ivec3 cell) {
    int open_faces = 0;
    int nooks = 0;
    for (int face = 0; face < 6; ++face) {
        const glm::ivec3 front = cell + along(face / 2, face % 2 * 2 - 1);
        if (world.is_solid(front)) continue;
        ++open_faces;
        for (int side = 0; side < 6; ++side)
            nooks +=
                side / 2 != face / 2 && world.is_solid(front + along(side / 2, side % 2 * 2 - 1)) ? 1 : 0;
    }
    return open_faces == 0 ? 0 : std::min(0.6 + 0.4 * open_faces + 0.9 * nooks, 2.5);
}

}  // namespace

Result<BlockDiff> replace_blocks(const World& world, const Box& cells, KindId kind, std::optional<Rgb> tint,
                                 Block block) {
    CINDER_TRY(check_in_world(cells));
    const Box searched = kind == air_kind ? cells : cells.overlap(world.rough_bounds());
    CINDER_TRY(check_edit_size(searched.volume()));
    BlockDiff diff = fill_diff(searched, block);
    parallel_for(diff.size(), [&](std::size_t i) {
        const Chunk* chunk = world.chunk(diff[i].chunk);
        for (const Run& run : std::exchange(diff[i].runs, {})) {
            for (int index = run.first; index < run.first + run.count; ++index) {
                const Block old = chunk ? chunk->at(index) : Block();
                if (old.kind() == kind && old.tint() == tint.value_or(old.tint()))
                    append_run(diff[i].runs, {static_cast<std::uint16_t>(index), 1, block});
            }
        }
    });
    std::erase_if(diff, [](const ChunkDiff& part) { return part.runs.empty(); });
    return diff;
}

Result<BlockDiff> flood_blocks(const World& world, glm::ivec3 start, Block block) {
    CINDER_TRY(check_in_world(start));
    const Block old = world.at(start);
    Box within = world.rough_bounds().joined(Box::around(start)).grown(chunk_side);
    if (old.is_air()) within.max.y = start.y + 1;
    RowFlood flood(within, [&](glm::ivec3 row) {
        return row_where(world, row, [&](Block there) { return there == old; });
    });
    if (flood.spread_from(start, most_blocks_in_edit,
                          [&](glm::ivec3 row) { return !world.rough_bounds().contains(row); }))
        return flood.filled_with(block);
    if (flood.count() > most_blocks_in_edit)
        return fail("that is past the limit of {} million blocks in one edit",
                    most_blocks_in_edit / 1'000'000);
    return fail("that would run out of the level; air can be filled only where it is walled in");
}

Result<BlockDiff> extrude_face(const World& world, glm::ivec3 cell, glm::ivec3 normal, int depth) {
    CINDER_TRY(check_in_world(cell));
    if (!world.is_solid(cell) || world.is_solid(cell + normal)) return fail("there is no open face there");
    CINDER_TRY(check_in_world(glm::dvec3(cell) +
                              glm::dvec3(normal) * static_cast<double>(depth < 0 ? depth + 1 : depth)));
    const int axis = main_axis(normal);
    Box plane = world.rough_bounds();
    plane.min[axis] = cell[axis];
    plane.max[axis] = cell[axis] + 1;
    RowFlood face(plane, [&, kind = world.at(cell).kind()](glm::ivec3 row) {
        if (axis == 0)
            return world.at({cell.x, row.y, row.z}).kind() == kind &&
                           !world.is_solid({cell.x + normal.x, row.y, row.z})
                       ? 1U << (cell.x & 31)
                       : 0;
        return row_where(world, row, [&](Block there) { return there.kind() == kind; }) &
               row_where(world, row + normal, std::mem_fn(&Block::is_air));
    });
    face.spread_from(cell, most_blocks_in_edit, [](glm::ivec3) { return false; });
    CINDER_TRY(check_edit_size(face.count() * std::abs(depth)));

    DiffBuilder surface;
    for_each_row(face.filled_with(Block()), [&](const Row& row) {
        surface.add_cells(row.start, row.length,
                          [&](int i) { return depth > 0 ? world.at(row.start + along(0, i)) : Block(); });
    });
    const BlockDiff layer = surface.finish();
    DiffBuilder diff;
    for (int step = std::min(depth, 0) + 1; step <= std::max(depth, 0); ++step)
        Turn::move(normal * step).add_turned(layer, diff);
    return diff.finish();
}

Result<BlockDiff> paint_blocks(const World& world, glm::ivec3 centre, int radius, Rgb tint) {
    return brush(world, centre, radius, [&](glm::ivec3, Block block) { return Block(block.kind(), tint); });
}

Result<BlockDiff> sow_blocks(const World& world, glm::ivec3 centre, int radius, bool mows) {
    const auto lawn = world.kinds().block(mows ? "grass" : "turf");
    CINDER_TRY(lawn);
    return brush(world, centre, radius, [&](glm::ivec3 cell, Block block) {
        const BlockKind& kind = world.kinds()[block];
        if (mows) return kind.has_blades ? Block(lawn->kind(), block.tint()) : block;
        const bool has_a_job = kind.is_lamp() || !kind.opaque || kind.climbable || kind.launch_height > 0;
        if (kind.has_blades || has_a_job || world.is_solid(cell + along(1))) return block;
        return kind.name == "grass" ? Block(lawn->kind(), block.tint()) : *lawn;
    });
}

Result<BlockDiff> soil_blocks(const World& world, glm::ivec3 centre, int radius, double strength) {
    const glm::vec3 grime = Rgb{0x4a4032}.unit();
    if (strength < 0 || strength > 1) return fail("a brush's strength runs from 0 to 1");
    return brush(world, centre, radius, [&](glm::ivec3 cell, Block block) {
        if (world.kinds()[block].is_lamp() || !world.kinds()[block].opaque) return block;
        // By column as well as by cell, so that walls get streaks.
        const auto noise = [](glm::ivec3 at) {
            return static_cast<double>(scrambled(ChunkHash()(at) + 1) % 256) / 255;
        };
        const double patchiness = 0.25 + 0.45 * noise(cell) + 0.3 * noise(cell * glm::ivec3(1, 0, 1));
        const double softness = 1 - glm::length(glm::dvec3(cell - centre)) / (radius + 1);
        const double share = std::min(strength * softness * patchiness * exposure_to_wear(world, cell), 1.0);
        const glm::vec3 old = block.tint().unit();
        return Block(block.kind(),
                     Rgb::from_unit(glm::mix(old, glm::min(old, grime), static_cast<float>(share))));
    });
}

}  // namespace cinder
