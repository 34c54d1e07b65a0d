#include "game/editor/operations.hpp"
#include "game/level/spawns.hpp"
#include "game/level/world_queries.hpp"
#include "game/server/commands.hpp"

namespace cinder {
namespace {

Reply fill_blocks(Game& game, glm::ivec3 corner, glm::ivec3 opposite, const std::string& kind,
                  std::optional<Rgb> tint) {
    CINDER_TRY(game.check_editable());
    const auto block = game.world().kinds().block(kind, tint);
    CINDER_TRY(block);
    const auto diff = fill_operation(corner, opposite, *block);
    CINDER_TRY(diff);
    CINDER_TRY(game.edit(*diff));
    const std::int64_t count = Box::between(corner, opposite).volume();
    return fmt::format("set {} block{} to {}", count, count == 1 ? "" : "s",
                       game.world().kinds()[*block].name);
}

Reply add_spawn(Game& game, glm::ivec3 cell, int yaw_degrees) {
    CINDER_TRY(game.check_editable());
    CINDER_TRY(check_in_world(cell));
    std::vector<Spawn>& spawns = game.open_level().level().spawns;
    if (spawns.size() == most_spawns) return fail("that is past the limit of {} spawns", most_spawns);
    if (!can_stand_in(game.world(), cell)) return fail("a spawn needs a block under it and two free cells");
    spawns.push_back({cell, yaw_degrees % 360});
    game.level_adjusted();
    return fmt::format("added spawn {}", spawns.size());
}

Reply clear_spawns(Game& game) {
    CINDER_TRY(game.check_editable());
    game.open_level().level().spawns.clear();
    game.level_adjusted();
    return "spawns are found automatically now";
}

Reply add_item(Game& game, glm::ivec3 cell, const std::string& name) {
    CINDER_TRY(game.check_editable());
    CINDER_TRY(check_in_world(cell));
    ItemKind kind{};
    CINDER_TRY(choice_variable("an item", kind, item_names, "").set(name));
    std::vector<Item>& items = game.open_level().level().items;
    if (!can_stand_in(game.world(), cell)) return fail("an item needs a block under it and two free cells");
    if (items.size() == most_items) return fail("that is past the limit of {} items", most_items);
    std::erase_if(items,
                  [&](const Item& old) { return old.cell == cell || (old.is_flag() && old.kind == kind); });
    items.push_back({cell, kind});
    game.level_adjusted();
    return fmt::format("added {}", item_names[static_cast<std::size_t>(kind)]);
}

Reply clear_items(Game& game) {
    CINDER_TRY(game.check_editable());
    game.open_level().level().items.clear();
    game.level_adjusted();
    return "pickups and flags are placed automatically now";
}

}  // namespace

void add_edit_commands(Console& console, Game& game) {
    console.add_command("edit.set", "X Y Z BLOCK [#RRGGBB]", "Sets one block.",
                        [&game](glm::ivec3 cell, const std::string& kind, std::optional<Rgb> tint) {
                            return fill_blocks(game, cell, cell, kind, tint);
                        });
    console.add_command(
        "edit.fill", "X0 Y0 Z0 X1 Y1 Z1 BLOCK [#RRGGBB]", "Fills a box, both corners included.",
        [&game](glm::ivec3 corner, glm::ivec3 opposite, const std::string& kind, std::optional<Rgb> tint) {
            return fill_blocks(game, corner, opposite, kind, tint);
        });
    console.add_command(
        "edit.spawn", "X Y Z YAW", "Adds a place for players to start.",
        [&game](glm::ivec3 cell, int yaw_degrees) { return add_spawn(game, cell, yaw_degrees); });
    console.add_command(
        "edit.item", "X Y Z ITEM", "Places a pickup or a flag.",
        [&game](glm::ivec3 cell, const std::string& name) { return add_item(game, cell, name); });
    console.add_command("edit.clearitems", "", "Removes the level's own pickups and flags.",
                        [&game] { return clear_items(game); });
    console.add_command("edit.clearspawns", "", "Removes the level's own spawns.",
                        [&game] { return clear_spawns(game); });
}

}  // namespace cinder
