// The commands that place, change and remove entities.
#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "game/editor/site.hpp"
#include "game/level/spawns.hpp"
#include "game/level/world_queries.hpp"

namespace cinder {
namespace {

struct ItemName {
    EntityKind kind = EntityKind::health;

    void read_from(Arguments& arguments) {
        kind = static_cast<EntityKind>(arguments.read_choice(
            {entity_names.begin(), entity_names.begin() + static_cast<int>(EntityKind::spawn)}));
    }
};

struct Assignments {
    std::vector<std::pair<std::string, int>> values;

    void read_from(Arguments& arguments) {
        do {
            auto& [name, value] = values.emplace_back();
            arguments.read(name);
            arguments.read(value);
        } while (!arguments.at_end());
    }
};

int whole_turn(int degrees) {
    return (degrees % 360 + 360) % 360;
}

// It takes the place of one that it would make pointless.
Reply place(Site& site, const Entity& entity) {
    CINDER_TRY(check_entity(entity));
    if (entity.needs_ground() && !can_stand_in(site.world, entity.cell))
        return fail("that needs a block under it and two free cells");
    for (const auto& [id, old] : site.entities) {
        const bool same_job = old.kind == entity.kind || (old.is_item() && entity.is_item());
        if (same_job && !old.is_mover() &&
            (old.cell == entity.cell || (old.is_flag() && old.kind == entity.kind)))
            site.change.entities[id].reset();
    }
    const EntityId id = site.unused_id;
    site.add(entity);
    CINDER_TRY(mirror_change(site));
    return fmt::format("added {} {}", entity.name(), id);
}

Reply make_mover(Site& site, EntityKind kind, std::optional<glm::ivec3> travel) {
    const auto selection = site.selection();
    CINDER_TRY(selection);
    const BlockDiff blocks = blocks_within(site.world, *selection);
    if (blocks.empty()) return fail("the selection holds no blocks");
    if (cell_count(blocks) > most_blocks_in_mover)
        return fail("that is past the limit of {} blocks for a door or a platform", most_blocks_in_mover);
    const Box cells = bounds_of(blocks);
    site.change.blocks = blocks;
    for (ChunkDiff& part : site.change.blocks) {
        for (Run& run : part.runs) run.block = Block();
    }
    site.desk.selection.reset();
    const bool is_door = kind == EntityKind::door;
    return place(site, {.kind = kind,
                        .cell = cells.min,
                        .offset = travel.value_or(along(1, cells.size().y)),
                        .speed = is_door ? 10 : 4,
                        .wait_seconds = is_door ? 1 : 2,
                        .blocks = Turn::move(-cells.min).of(blocks)});
}

Result<Entity> entity_numbered(const Site& site, int id) {
    if (id < 0 || !site.entities.contains(id))
        return fail("there is no entity {}; world.entities lists them", id);
    return site.entities.at(id);
}

Reply adjust(Site& site, int id, const Assignments& assignments) {
    auto entity = entity_numbered(site, id);
    CINDER_TRY(entity);
    const std::vector<EntityProperty> properties = properties_of(*entity);
    std::vector<std::string> names(properties.size());
    std::ranges::transform(properties, names.begin(), &EntityProperty::name);
    for (const auto& [name, value] : assignments.values) {
        const auto found = std::ranges::find(names, ascii_lower(name));
        if (found == names.end())
            return fail("a {} has no \"{}\"; it has {}", entity->name(), printable(name),
                        fmt::join(names, ", "));
        *properties[found - names.begin()].value = *found == "yaw" ? whole_turn(value) : value;
    }
    CINDER_TRY(check_entity(*entity));
    site.change.entities[id] = *entity;
    CINDER_TRY(mirror_change(site));
    return fmt::format("changed {} {}", entity->name(), id);
}

// A mover's blocks go back into the level.
Reply remove_entity(Site& site, int id) {
    const auto entity = entity_numbered(site, id);
    CINDER_TRY(entity);
    site.change.entities[id].reset();
    mirror_entities(site);
    DiffBuilder blocks;
    for (const auto& [gone, nothing] : site.change.entities)
        Turn::move(site.entities.at(gone).cell).add_turned(site.entities.at(gone).blocks, blocks);
    site.change.blocks = blocks.finish();
    return fmt::format("removed {} {}", entity->name(), id);
}

Reply remove_all(Site& site, const std::function<bool(const Entity&)>& is_meant, const char* report) {
    for (const auto& [id, entity] : site.entities) {
        if (is_meant(entity)) site.change.entities[id].reset();
    }
    return report;
}

}  // namespace

void add_entity_commands(SiteCommands& commands) {
    commands.add("edit.spawn", "X Y Z [YAW]", "Adds a place for players to start.",
                 [](Site& site, glm::ivec3 cell, std::optional<int> yaw) {
                     return place(site, {EntityKind::spawn, cell, whole_turn(yaw.value_or(0))});
                 });
    commands.add("edit.item", "X Y Z ITEM", "Places a pickup or a flag.",
                 [](Site& site, glm::ivec3 cell, ItemName item) { return place(site, {item.kind, cell}); });
    commands.add("edit.pad", "X Y Z TO_X TO_Y TO_Z", "Adds a jump pad that throws players to a place.",
                 [](Site& site, glm::ivec3 cell, glm::ivec3 to) {
                     return place(site, {EntityKind::pad, cell, 0, to - cell});
                 });
    commands.add("edit.teleporter", "X Y Z TO_X TO_Y TO_Z [YAW]", "Adds a teleporter, which goes one way.",
                 [](Site& site, glm::ivec3 cell, glm::ivec3 to, std::optional<int> yaw) {
                     return place(site,
                                  {EntityKind::teleporter, cell, whole_turn(yaw.value_or(0)), to - cell});
                 });
    commands.add("edit.skycolour", "X Y Z #RRGGBB", "Adds a point near which the nebula takes this colour.",
                 [](Site& site, glm::ivec3 cell, Rgb colour) {
                     return place(site, {.kind = EntityKind::sky_colour,
                                         .cell = cell,
                                         .colour = glm::round(colour.unit() * 255.0f)});
                 });
    commands.add("edit.door", "[DX DY DZ]", "Makes the selected blocks a door, which slides up unless told.",
                 [](Site& site, std::optional<glm::ivec3> travel) {
                     return make_mover(site, EntityKind::door, travel);
                 });
    commands.add(
        "edit.platform", "DX DY DZ", "Makes the selected blocks a platform that goes that far and back.",
        [](Site& site, glm::ivec3 travel) { return make_mover(site, EntityKind::platform, travel); });
    commands.add("edit.entity", "NUMBER NAME VALUE ...",
                 "Changes an entity's x, y, z, dx, dy, dz, yaw, speed, wait, red, green or blue.", adjust);
    commands.add("edit.remove", "NUMBER", "Removes an entity; a door or a platform becomes blocks again.",
                 remove_entity);
    commands.add("edit.clearitems", "", "Removes the level's own pickups and flags.", [](Site& site) {
        return remove_all(site, &Entity::is_item, "pickups and flags are placed automatically now");
    });
    commands.add("edit.clearspawns", "", "Removes the level's own spawns.", [](Site& site) {
        return remove_all(
            site, [](const Entity& entity) { return entity.kind == EntityKind::spawn; },
            "spawns are found automatically now");
    });
}

}  // namespace cinder
