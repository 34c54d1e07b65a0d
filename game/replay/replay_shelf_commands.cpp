#include "game/replay/replay_shelf_commands.hpp"

#include <fmt/format.h>

#include "game/level/shelf_commands.hpp"

namespace cinder {

void add_replay_shelf_commands(Console& console, const ReplayShelf& shelf,
                               const std::function<bool(const Path&)>& is_open) {
    // A name may be a replay's or else a scene's.
    const auto entry_named = [shelf, is_open](const std::string& name) -> Result<ReplayShelf::Entry> {
        auto replay = shelf.find(name, false);
        auto scene = shelf.find(name, true);
        if (replay || !scene) return replay;
        if (is_open(scene->path))
            return fail("that scene is open; director.save NAME goes on under another name");
        return scene;
    };
    console.add_command(
        "replay.list", "", "Lists recent matches, kept replays and scenes.", [shelf]() -> Reply {
            constexpr std::array kind_names = {"recent", "kept", "scene"};
            std::vector<std::string> lines;
            for (const auto& [kind, name, path] : shelf.entries())
                lines.push_back(fmt::format("{:<48} {}, {} ago", name,
                                            kind_names[static_cast<std::size_t>(kind)],
                                            rough_length(age_of(path))));
            return lines.empty() ? "there are no replays yet" : fmt::to_string(fmt::join(lines, "\n"));
        });
    console.add_command("replay.keep", "REPLAY [NAME]",
                        "Keeps a recent match for good, or renames a replay or a scene.",
                        [shelf, entry_named](const std::string& old_name, const RestOfLine& given) -> Reply {
                            const auto entry = entry_named(old_name);
                            CINDER_TRY(entry);
                            const std::string name = given.text.empty() ? entry->name : given.text;
                            return shelf.keep(*entry, name).map([&] { return "kept as " + name; });
                        });
    console.add_command(
        "replay.delete", "REPLAY", "Moves a replay or a scene to replays/bin.",
        [shelf, entry_named](const RestOfLine& name) -> Reply {
            const auto entry = entry_named(name.text);
            CINDER_TRY(entry);
            return shelf.move_to_bin(*entry).map([&] { return entry->name + " is in the bin"; });
        });
}

}  // namespace cinder
