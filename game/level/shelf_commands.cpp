#include "game/level/shelf_commands.hpp"

#include <fmt/format.h>

namespace cinder {
namespace {

using Name = std::optional<std::string>;

Reply rename_level(OpenLevel& open, const std::string& first, const Name& second) {
    const std::string old_name = second ? first : open.name();
    const std::string new_name = second.value_or(first);
    if (old_name.empty()) return fail("no level is open; use: level.rename NAME NEW");
    const bool is_open = old_name == open.name() &&
                         (!second || open.is_saved_as(old_name) || !open.store().is_saved(old_name));
    CINDER_TRY(is_open ? open.rename(new_name) : open.store().rename(old_name, new_name));
    return fmt::format("{} is now called {}", old_name, new_name);
}

Reply duplicate_level(const LevelStore& store, const std::string& name, const Name& wanted) {
    const auto original = store.open(name);
    CINDER_TRY(original);
    const std::string copy = wanted.value_or(store.unused_name(original->name, false));
    CINDER_TRY(check_level_name(copy));
    if (store.is_saved(copy)) return fail("there is a level named {} already", copy);
    CINDER_TRY(store.save(copy, original->level));
    return fmt::format("copied {} to {}", original->name, copy);
}

Reply list_earlier_saves(const LevelStore& store, const std::string& name) {
    CINDER_TRY(check_level_name(name));
    std::vector<std::string> lines;
    for (const Path& path : store.earlier_saves(name))
        lines.push_back(fmt::format("{}: replaced {} ago", lines.size() + 1, rough_length(age_of(path))));
    return lines.empty() ? fmt::format("{} has no earlier saves", name)
                         : fmt::to_string(fmt::join(lines, "\n"));
}

}  // namespace

std::string rough_length(Duration age) {
    const auto minutes = std::chrono::round<std::chrono::minutes>(age).count();
    if (minutes < 2) return "a moment";
    if (minutes < 120) return fmt::format("{} minutes", minutes);
    return minutes < 48 * 60 ? fmt::format("{} hours", minutes / 60)
                             : fmt::format("{} days", minutes / (24 * 60));
}

void add_shelf_commands(Console& console, OpenLevel& open, const std::function<void()>& changed) {
    const LevelStore& store = open.store();
    const auto told = [changed](Reply reply) {
        if (reply) changed();
        return reply;
    };
    console.add_command("level.list", "", "Lists the saved and shipped levels.",
                        [&store]() -> Reply { return fmt::to_string(fmt::join(store.names(), "\n")); });
    console.add_command("level.rename", "[LEVEL] NEW", "Renames a saved level, or the open one.",
                        [&open, told](const std::string& first, const Name& second) {
                            return told(rename_level(open, first, second));
                        });
    console.add_command("level.duplicate", "LEVEL [NEW]", "Makes a saved copy of a level.",
                        [&store](const std::string& name, const Name& wanted) {
                            return duplicate_level(store, name, wanted);
                        });
    console.add_command(
        "level.delete", "LEVEL", "Moves a saved level to the bin.", [&open, told](const std::string& name) {
            return told(open.store().move_to_bin(name).map(
                [&] { return fmt::format("{} is in the bin; level.undelete takes it back", name); }));
        });
    console.add_command(
        "level.undelete", "[NAME]", "Takes a level back from the bin, or lists what is there.",
        [&store](const Name& name) -> Reply {
            if (name)
                return store.take_from_bin(*name).map(
                    [](const std::string& now) { return now + " is back"; });
            return store.names_in_bin().empty() ? "the bin is empty"
                                                : fmt::to_string(fmt::join(store.names_in_bin(), "\n"));
        });
    for (const bool locks : {true, false}) {
        console.add_command(
            locks ? "level.lock" : "level.unlock", "[LEVEL]",
            locks ? "Guards a saved level against any change." : "Lets a locked level be changed again.",
            [&open, told, locks](const Name& given) {
                const std::string name = given.value_or(open.name());
                return told(open.store().set_locked(name, locks).map([&] {
                    return name + (locks ? " is locked" : " is unlocked");
                }));
            });
    }
    console.add_command(
        "level.earlier", "[LEVEL]", "Lists a level's earlier saves, for level.restore.",
        [&open](const Name& name) { return list_earlier_saves(open.store(), name.value_or(open.name())); });
}

}  // namespace cinder
