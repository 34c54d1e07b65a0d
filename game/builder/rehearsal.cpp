#include "game/builder/rehearsal.hpp"

#include "engine/core/time.hpp"
#include "engine/voxel/diff_builder.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_ghost_faces = 6000;
// A larger one shows as its box alone.
constexpr std::int64_t most_ghost_blocks = 2'000'000;

void add_faces(Ghost& ghost, const World& world) {
    if (ghost.blocks > most_ghost_blocks) return;
    const Block marker = world.kinds().block("plain", Rgb{0xff3020}).value();
    DiffBuilder removed;
    for_each_row(ghost.change.blocks, [&](const Row& row) {
        if (row.block.is_air())
            removed.add_cells(row.start, row.length, [&](int i) {
                return world.is_solid(row.start + along(0, i)) ? std::optional(marker) : std::nullopt;
            });
    });
    ghost.added = loose_faces_of(ghost.change.blocks, world.shared_kinds(), most_ghost_faces);
    ghost.removed = loose_faces_of(removed.finish(), world.shared_kinds(), most_ghost_faces);
}

}  // namespace

Ghost rehearse(const Statement& statement, const World& world, const Entities& entities, const Desk& desk) {
    Site site{world, entities, next_id(entities), desk};
    Console console;
    add_editing_commands(console, [&](const std::function<Reply(Site&)>& work) { return work(site); });
    const Reply reply = std::get<Reply>(console.run(statement));
    if (!reply) return {.refusal = reply.error(), .desk = desk};
    const Box bounds = bounds_of(site.change.blocks);
    const std::int64_t blocks = cell_count(site.change.blocks);
    return {"", std::move(site.change), site.desk, bounds, blocks};
}

void Rehearsal::follow(const std::optional<Statement>& statement, const World& world,
                       const Entities& entities, const Desk& desk, std::uint64_t version) {
    if (statement && !working_.valid() && begun_for_ != std::tuple(*statement, desk, version)) {
        begun_for_ = {*statement, desk, version};
        working_ = std::async(std::launch::async, [statement, world, entities, desk] {
            Ghost ghost = rehearse(*statement, world, entities, desk);
            add_faces(ghost, world);
            return ghost;
        });
        working_.wait_for(2ms);
    }
    if (working_.valid() && working_.wait_for(0ms) == std::future_status::ready) ghost_ = working_.get();
    if (statement) return;
    ghost_.reset();
    begun_for_.reset();
}

}  // namespace cinder
