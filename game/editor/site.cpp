#include "game/editor/site.hpp"

#include <algorithm>

#include "engine/voxel/diff_builder.hpp"

namespace cinder {
namespace {

// One of that kind in that cell, which the site's change has not touched yet.
std::optional<EntityId> untouched_twin(const Site& site, const Entity& entity) {
    for (const auto& [id, other] : site.entities) {
        if (other.kind == entity.kind && (other.cell == entity.cell || entity.is_flag()) &&
            !site.change.entities.contains(id))
            return id;
    }
    return std::nullopt;
}

// A flag's image is its rival, of which a level has only one.
Entity image_of(const Entity& entity, const Turn& mirror) {
    Entity image = mirror.of(entity);
    if (entity.is_flag())
        image.kind = entity.kind == EntityKind::red_flag ? EntityKind::blue_flag : EntityKind::red_flag;
    return image;
}

// The entity was added, changed or removed.
void mirror_entity(Site& site, EntityId id, const std::optional<Entity>& entity, const Turn& mirror) {
    const Entity old_image =
        image_of(site.entities.contains(id) ? site.entities.at(id) : entity.value(), mirror);
    const std::optional<EntityId> twin = untouched_twin(site, old_image);
    if (!entity) {
        if (twin && site.entities.at(*twin).cell == old_image.cell) site.change.entities[*twin].reset();
        return;
    }
    const Entity image = image_of(*entity, mirror);
    const bool is_placed = std::ranges::any_of(site.change.entities, [&](const auto& other) {
        return other.second &&
               (other.second->cell == image.cell ? other.second->kind == entity->kind
                                                 : image.is_flag() && other.second->kind == image.kind);
    });
    if (twin && !(is_placed && image.is_flag()))
        site.change.entities[*twin] = is_placed ? std::nullopt : std::optional(image);
    if (!twin && !is_placed && (image.is_flag() || !site.entities.contains(id))) site.add(image);
}

}  // namespace

void mirror_entities(Site& site) {
    const std::vector<Turn> mirrors = site.desk.symmetry.reflections();
    const EntityChanges changes = site.change.entities;
    for (const Turn& mirror : mirrors) {
        for (const auto& [id, entity] : changes) {
            const bool is_flag = (entity ? *entity : site.entities.at(id)).is_flag();
            if (!is_flag || &mirror == &mirrors.back()) mirror_entity(site, id, entity, mirror);
        }
    }
}

Result<> mirror_change(Site& site) {
    const std::vector<Turn> turns = site.desk.symmetry.reflections();
    if (turns.empty()) return {};
    CINDER_TRY(check_edit_size(cell_count(site.change.blocks) * (std::ssize(turns) + 1)));
    DiffBuilder blocks;
    for (const Turn& turn : turns) turn.add_turned(site.change.blocks, blocks);
    mirror_entities(site);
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
    add_moving_commands(commands);
    add_entity_commands(commands);
}

}  // namespace cinder
