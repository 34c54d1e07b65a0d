#include "game/editor/site.hpp"

#include <algorithm>

#include "engine/voxel/diff_builder.hpp"

namespace cinder {
namespace {

// Whether both would do the same job in the same place.
bool are_twins(const Entity& a, const Entity& b) {
    return a.kind == b.kind && a.cell == b.cell;
}

void mirror_entities(Site& site, const EntityChanges& changes, const Turn& turn, bool makes_rival_flag) {
    const auto find = [&](const auto& is_wanted) -> std::optional<EntityId> {
        for (const auto& [id, entity] : site.entities) {
            if (is_wanted(entity) && !site.change.entities.contains(id)) return id;
        }
        return std::nullopt;
    };
    for (const auto& [id, entity] : changes) {
        const auto old = site.entities.find(id);
        if (entity ? entity->is_flag() : old->second.is_flag()) {
            if (!entity || !makes_rival_flag || turn.of(*entity).cell == entity->cell) continue;
            Entity rival = turn.of(*entity);
            rival.kind = entity->kind == EntityKind::red_flag ? EntityKind::blue_flag : EntityKind::red_flag;
            const auto standing = find([&](const Entity& other) { return other.kind == rival.kind; });
            const bool is_placed_too = std::ranges::any_of(
                changes, [&](const auto& other) { return other.second && other.second->kind == rival.kind; });
            if (!is_placed_too) site.change.entities[standing ? *standing : site.unused_id++] = rival;
        } else if (old != site.entities.end()) {
            const auto twin =
                find([image = turn.of(old->second)](const Entity& other) { return are_twins(other, image); });
            if (twin) site.change.entities[*twin] = entity ? std::optional(turn.of(*entity)) : std::nullopt;
        } else if (const Entity image = turn.of(*entity); !find([&](const Entity& other) {
                       return are_twins(other, image);
                   }) && std::ranges::none_of(site.change.entities, [&](const auto& other) {
                       return other.second && are_twins(*other.second, image);
                   })) {
            site.add(image);
        }
    }
}

}  // namespace

Result<> mirror_change(Site& site) {
    const std::vector<Turn> turns = site.desk.symmetry.reflections();
    if (turns.empty()) return {};
    CINDER_TRY(check_edit_size(cell_count(site.change.blocks) * (std::ssize(turns) + 1)));
    DiffBuilder blocks;
    const EntityChanges entities = site.change.entities;
    for (const Turn& turn : turns) {
        turn.add_turned(site.change.blocks, blocks);
        mirror_entities(site, entities, turn, &turn == &turns.back());
    }
    if (blocks.reached_outside())
        return fail("its mirror image is past the limit: coordinates run from {} to {}", -world_reach,
                    world_reach - 1);
    blocks.add(site.change.blocks);
    site.change.blocks = blocks.finish();
    return {};
}

std::string count_of_blocks(const BlockDiff& diff) {
    const std::int64_t count = cell_count(diff);
    return fmt::format("{} block{}", count, count == 1 ? "" : "s");
}

void add_editing_commands(Console& console, const WithSite& with_site) {
    SiteCommands commands(console, with_site);
    add_tool_commands(commands);
    add_selection_commands(commands);
    add_entity_commands(commands);
}

}  // namespace cinder
