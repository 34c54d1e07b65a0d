#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "game/server/commands.hpp"

namespace cinder {
namespace {

// `change` replaces the open level.
Reply switch_level(Game& game, const std::function<Result<>(OpenLevel&)>& change) {
    OpenLevel& open = game.open_level();
    const bool drops_work = open.has_unsaved_work();
    CINDER_TRY(change(open));
    game.level_replaced();
    return fmt::format("opened {}{}", open.name(),
                       drops_work ? "; level.recover takes back the unsaved work" : "");
}

Reply new_level(Game& game, const std::optional<std::string>& option) {
    if (option && ascii_lower(*option) != "empty")
        return fail(R"(level.new takes "empty" or nothing, not "{}")", printable(*option));
    const SharedKinds kinds = game.world().shared_kinds();
    return switch_level(game, [&](OpenLevel& open) {
        return open.replace(
            {option ? Level{World(kinds)} : starter_level(kinds), std::string(new_level_name)});
    });
}

Reply load_level(Game& game, const std::string& name) {
    return switch_level(game, [&](OpenLevel& open) -> Result<> {
        auto level = open.store().open(name);
        CINDER_TRY(level);
        return open.replace(std::move(*level));
    });
}

Reply save_level(Game& game, const std::optional<std::string>& name) {
    OpenLevel& open = game.open_level();
    const bool replaces_another =
        name && *name != open.name() && check_level_name(*name) && open.store().is_saved(*name);
    CINDER_TRY(open.save(name));
    game.roster_changed();
    return fmt::format("saved {}{}", open.name(),
                       replaces_another ? "; the level that had this name is in levels/earlier" : "");
}

}  // namespace

void add_level_commands(Console& console, Game& game) {
    console.add_variables(level_variables(game.open_level().level().settings));
    console.add_command(
        "level.new", "[empty]", "Starts a level with a lit room, or with no blocks.",
        [&game](const std::optional<std::string>& option) { return new_level(game, option); });
    console.add_command("level.load", "LEVEL", "Opens a level by name, or a .cblevel or .vxl file by path.",
                        [&game](const std::string& name) { return load_level(game, name); });
    console.add_command("level.save", "[NAME]", "Saves the level.",
                        [&game](const std::optional<std::string>& name) { return save_level(game, name); });
    console.add_command("level.recover", "", "Takes back unsaved work; again, for older work.",
                        [&game] { return switch_level(game, &OpenLevel::recover); });
    console.add_command("level.list", "", "Lists the saved and shipped levels.", [&game]() -> Reply {
        return fmt::to_string(fmt::join(game.open_level().store().names(), "\n"));
    });
}

}  // namespace cinder
