#include "tests/support/studio.hpp"

#include "engine/core/system.hpp"

namespace cinder {

Studio::Studio() : open(LevelStore(folder.path(), shipped_folder() / "levels", shipped_kinds())) {
    add_editing_commands(console, [this](const auto& work) { return workshop.work(builder, work); });
    console.add_command("edit.undo", "", "", [this] { return workshop.undo(builder); });
    console.add_command("edit.redo", "", "", [this] { return workshop.redo(builder); });
}

Reply Studio::ask(std::string_view line, BuilderId as) {
    builder = as;
    Reply reply;
    for (const Statement& statement : must(parse_line(line))) {
        if (reply) reply = std::get<Reply>(console.run(statement));
    }
    return reply;
}

Level built_by(std::string_view line) {
    Studio studio;
    studio.run(line);
    return studio.level();
}

}  // namespace cinder
