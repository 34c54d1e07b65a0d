#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "game/level/level_store.hpp"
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

std::string rough_length(Duration age) {
    const auto minutes = std::chrono::round<std::chrono::minutes>(age).count();
    if (minutes < 2) return "a moment";
    if (minutes < 120) return fmt::format("{} minutes", minutes);
    return minutes < 48 * 60 ? fmt::format("{} hours", minutes / 60)
                             : fmt::format("{} days", minutes / (24 * 60));
}

Reply recover_level(Game& game) {
    const auto age = game.open_level().recover();
    CINDER_TRY(age);
    game.level_replaced();
    return fmt::format("opened {} as it was {} ago; level.discard gives it up", game.open_level().name(),
                       rough_length(*age));
}

Reply discard_work(Game& game) {
    OpenLevel& open = game.open_level();
    if (!open.has_unsaved_work())
        return fail(
            "this level has no unsaved work; to give up older work, take it back first with level.recover");
    open.discard_unsaved_work();
    const Reply reopened = load_level(game, std::string(open.name()));
    return reopened ? reopened : new_level(game, {});
}

Reply save_level(Game& game, const Caller& caller, std::optional<std::string> name) {
    OpenLevel& open = game.open_level();
    if (name && name->ends_with(level_extension)) name->resize(name->size() - level_extension.size());
    const bool replaces_another = name && open.would_replace_another(*name);
    CINDER_TRY(open.save(name, caller && !game.seats()[*caller].entry.is_admin));
    game.roster_changed();
    game.tell_others(fmt::format("the level was saved as {}", open.name()));
    return fmt::format("saved {}{}", open.name(),
                       replaces_another ? "; the level that had this name is in levels/earlier" : "");
}

Reply export_level(Game& game, const Path& path) {
    if (path.extension() != level_extension) return fail("the file's name must end in {}", level_extension);
    if (file_exists(path)) return fail("{} exists already", printable(path.string()));
    CINDER_TRY(write_level(path, game.open_level().level()));
    return fmt::format("wrote {}", printable(path.string()));
}

}  // namespace

void add_level_commands(Console& console, Game& game, const Caller& caller) {
    console.add_variables(level_variables(game.open_level().level().settings));
    console.add_variables({game.rotation().variable(game.open_level().store())});
    console.add_command("level.next", "", "Opens the next level of server.rotation.", [&game] {
        return game.next_level().map([&] { return "opened " + game.open_level().name(); });
    });
    console.add_command(
        "level.new", "[empty]", "Starts a level with a lit room, or with no blocks.",
        [&game](const std::optional<std::string>& option) { return new_level(game, option); });
    console.add_command("level.load", "LEVEL", "Opens a level by name, or a .cblevel or .vxl file by path.",
                        [&game](const std::string& name) { return load_level(game, name); });
    console.add_command(
        "level.save", "[NAME]", "Saves the level.",
        [&](const std::optional<std::string>& name) { return save_level(game, caller, name); });
    console.add_command("level.recover", "", "Takes back unsaved work; again, for older work.",
                        [&game] { return recover_level(game); });
    console.add_command("level.discard", "", "Gives up this level's unsaved work for good.",
                        [&game] { return discard_work(game); });
    console.add_command("level.export", "FILE", "Writes a copy of the level to a new file.",
                        [&game](const std::string& path) { return export_level(game, path); });
    console.add_command("level.list", "", "Lists the saved and shipped levels.", [&game]() -> Reply {
        return fmt::to_string(fmt::join(game.open_level().store().names(), "\n"));
    });
}

}  // namespace cinder
