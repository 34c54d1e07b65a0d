

#include "engine/core/text.hpp"
#include "game/bots/inspection.hpp"
#include "game/level/level_store.hpp"
#include "game/level/shelf_commands.hpp"
#include "game/level/world_queries.hpp"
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

Reply recover_level(Game& game, const std::optional<std::string>& name) {
    const auto age = game.open_level().recover(name);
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
    if (file_exists(path)) return fail("{} exists already", printable(path.string()));
    return write_level_file(path, game.open_level().level()).map(std::bind_front(export_report, path));
}

// It becomes unsaved work, so nothing on disk changes until that is saved.
Reply restore_level(Game& game, const std::string& name, int number) {
    const LevelStore& store = game.open_level().store();
    CINDER_TRY(check_level_name(name));
    const std::vector<Path> saves = store.earlier_saves(name);
    if (number < 1 || number > std::ssize(saves))
        return fail("{} has no earlier save {}; level.earlier lists them", name, number);
    return switch_level(game, [&](OpenLevel& open) {
        return store.read(saves[number - 1])
            .and_then(
                [&](Level level) { return open.replace({std::move(level), name, store.version_of(name)}); })
            .map([&] { open.mark_changed(); });
    });
}

// A setting is part of the level, so a change goes through the builder's history like any other edit.
Variables settings_of(Game& game, const Caller& caller) {
    Variables variables = level_variables(game.open_level().level().settings);
    for (Variable& variable : variables) {
        variable.commit = [&game, &caller, name = variable.name,
                           get = variable.get](std::string_view text) -> Result<> {
            LevelSettings trial;
            Rules trial_rules;
            const Variables trial_variables = level_variables(trial);
            const Variable& tried_variable = *find_variable(trial_variables, name);
            CINDER_TRY(tried_variable.set(text));
            CINDER_TRY(apply_level_rules(trial.rules, rule_variables(trial_rules)));
            if (tried_variable.get() == get()) return {};
            return game.workshop().perform(builder_of(game, caller),
                                           {.settings = {{name, tried_variable.get()}}});
        };
    }
    return variables;
}

}  // namespace

void add_level_commands(Console& console, Game& game, const Caller& caller) {
    console.add_variables(settings_of(game, caller));
    add_shelf_commands(console, game.open_level(), [&game] { game.roster_changed(); });
    add_entity_query(console, [&game] { return &game.open_level().level().entities; });
    console.add_variables({game.rotation().variable(game.open_level().store())});
    console.add_command("level.next", "", "Opens the next level of server.rotation.", [&game] {
        return game.next_level().map([&] { return "opened " + game.open_level().name(); });
    });
    console.add_command(
        "level.new", "[empty]", "Starts a level with a lit room, or with no blocks.",
        [&game](const std::optional<std::string>& option) { return new_level(game, option); });
    console.add_command("level.load", "LEVEL|FILE",
                        "Opens a level by name, or a .cblevel, .vox or .vxl file by path.",
                        [&game](const std::string& name) { return load_level(game, name); });
    console.add_command(
        "level.save", "[NAME]", "Saves the level.",
        [&](const std::optional<std::string>& name) { return save_level(game, caller, name); });
    console.add_command(
        "level.recover", "[NAME]", "Takes back unsaved work; again, for older work.",
        [&game](const std::optional<std::string>& name) { return recover_level(game, name); });
    console.add_command("level.restore", "LEVEL [NUMBER]",
                        "Opens an earlier save of a level; level.earlier lists them.",
                        [&game](const std::string& name, std::optional<int> number) {
                            return restore_level(game, name, number.value_or(1));
                        });
    console.add_command("level.discard", "", "Gives up this level's unsaved work for good.",
                        [&game] { return discard_work(game); });
    console.add_command("level.export", "FILE", "Writes the level to a new .cblevel, .vox or .vxl file.",
                        [&game](const std::string& path) { return export_level(game, path); });
    console.add_command("level.check", "", "Lists what makes the level unfit to play.",
                        [&game]() -> Reply { return report_of(inspect(game.open_level().level())); });
}

}  // namespace cinder
