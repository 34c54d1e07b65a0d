#include "game/editor/prefab_commands.hpp"

#include <fmt/format.h>

namespace cinder {

void add_prefab_commands(Console& console, const LevelStore& prefabs, const ClipboardAccess& clipboard) {
    console.add_command("prefab.list", "", "Lists the saved and shipped prefabs.",
                        [prefabs]() -> Reply { return fmt::to_string(fmt::join(prefabs.names(), "\n")); });
    console.add_command("prefab.save", "NAME", "Keeps your clipboard as a prefab.",
                        [prefabs, clipboard](const std::string& name) -> Reply {
                            const std::shared_ptr<const Piece> piece = clipboard.get();
                            if (!piece) return fail("the clipboard is empty; edit.copy fills it");
                            const bool replaces = check_level_name(name) && prefabs.is_saved(name);
                            CINDER_TRY(level_of(*piece, prefabs.kinds()).and_then([&](const Level& level) {
                                return prefabs.save(name, level);
                            }));
                            return fmt::format(
                                "saved the prefab {}{}", name,
                                replaces ? "; the one that had this name is in prefabs/earlier" : "");
                        });
    console.add_command(
        "prefab.load", "PREFAB|FILE", "Puts a prefab, or a .vox, .vxl or .cblevel file, on your clipboard.",
        [prefabs, clipboard](const std::string& name) -> Outcome {
            auto piece =
                prefabs.open(name).and_then([](const NamedLevel& prefab) { return piece_of(prefab.level); });
            CINDER_TRY(piece);
            return clipboard.set(std::move(*piece));
        });
    console.add_command("prefab.delete", "PREFAB", "Moves a saved prefab to prefabs/bin.",
                        [prefabs](const std::string& name) {
                            return prefabs.move_to_bin(name).map([&] { return name + " is in prefabs/bin"; });
                        });
}

}  // namespace cinder
