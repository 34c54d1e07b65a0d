#include "engine/core/text.hpp"
#include "game/protocol/passwords.hpp"
#include "game/server/commands.hpp"

namespace cinder {

Result<> check_guest_may_run(const Statement& statement, const Console& console, Game& game) {
    const auto& [name, words] = statement;
    const bool only_reads = (words.empty() && console.variable(name)) || name == "level.list";
    constexpr std::array<std::string_view, 9> for_everybody = {
        "team", "ready", "say.team", "vote", "say", "spectate", "char.name", "char.colour", login_command};
    if (only_reads || name == "edit.stroke" || std::ranges::count(for_everybody, name) > 0) return {};
    if (name == "global.mode")
        return fail("only the host can set global.mode; F2 or \"vote mode\" asks everyone");

    const OpenLevel& open = game.open_level();
    const bool saves_open_level =
        name == "level.save" &&
        (words.empty() || (words.front() == open.name() && !open.would_replace_another(open.name())));
    // A level's rules would become the server's.
    const bool sets_the_look = console.variable(name) && name.starts_with("level.") && name != "level.rules";
    if (name.starts_with("edit.") || sets_the_look || name == "level.check" || name == "char.teleport" ||
        saves_open_level) {
        if (game.rules().mode == Mode::create) return {};
        return fail("a guest can use {} only in creation mode", printable(name));
    }
    if (name == "level.save") return fail("a guest cannot choose the name; level.save alone saves the level");
    return fail("only the host or an admin can {} {}", console.variable(name) ? "change" : "use",
                printable(name));
}

Duration cost_for_guest(const Statement& statement) {
    // Everybody hears of these.
    constexpr std::array<std::string_view, 9> loud = {
        "team", "ready", "say.team", "say", "vote", "spectate", "char.name", "char.colour", "level.save"};
    return std::ranges::count(loud, statement.name) > 0 ? 700ms : 1ms;
}

}  // namespace cinder
