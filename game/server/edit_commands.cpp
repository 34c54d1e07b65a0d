#include "game/editor/prefab_commands.hpp"
#include "game/server/commands.hpp"

namespace cinder {
namespace {

struct StrokeEnd {
    bool begins = false;

    void read_from(Arguments& arguments) { begins = arguments.read_choice({"begin", "end"}) == 0; }
};

Reply fill_clipboard(Game& game, const Caller& caller, Piece piece) {
    const glm::ivec3 size = piece.size;
    game.workshop().desk(builder_of(game, caller)).clipboard = std::make_shared<Piece>(std::move(piece));
    return fmt::format("the clipboard holds {} x {} x {}", size.x, size.y, size.z);
}

Reply switch_stance(Game& game, const Caller& caller, Stance stance, const char* report) {
    Simulation& simulation = game.simulation();
    if (!caller || !simulation.has_player(*caller) || simulation.player(*caller).spectating)
        return fail("only a builder can do that");
    if (game.rules().mode != Mode::create) return fail("that is for creation mode");
    const bool goes_back = simulation.fight().fighters.at(*caller).stance == stance;
    simulation.set_stance(*caller, goes_back ? Stance::flying : stance);
    return goes_back ? "you are flying" : report;
}

}  // namespace

void add_edit_commands(Console& console, Game& game, const Caller& caller, const Bytes& attachment) {
    Workshop& workshop = game.workshop();
    add_editing_commands(console, [&](const std::function<Reply(Site&)>& work) -> Reply {
        CINDER_TRY(game.check_editable());
        const Desk before = workshop.desk(builder_of(game, caller));
        Reply reply = workshop.work(builder_of(game, caller), work);
        if (before != workshop.desk(builder_of(game, caller))) game.desks_changed();
        return reply;
    });
    console.add_command("edit.undo", "", "Takes back your last edit, and keeps what others did later.", [&] {
        return game.check_editable().and_then([&] { return workshop.undo(builder_of(game, caller)); });
    });
    console.add_command("edit.redo", "", "Does again what you undid.", [&] {
        return game.check_editable().and_then([&] { return workshop.redo(builder_of(game, caller)); });
    });
    console.add_command("edit.stroke", "begin|end", "Makes the edits between the two one step to undo.",
                        [&](StrokeEnd end) -> Reply {
                            workshop.set_stroke(builder_of(game, caller), end.begins);
                            return "";
                        });
    console.add_command("edit.receive", "", "What prefab.load sends its piece to a server with.",
                        [&]() -> Reply {
                            if (attachment.empty())
                                return fail("nothing came with it; prefab.load fills the clipboard");
                            return decode_piece(attachment, game.world().kinds()).and_then([&](Piece piece) {
                                return fill_clipboard(game, caller, std::move(piece));
                            });
                        });
    add_prefab_commands(console, game.open_level().store().prefabs(),
                        {[&] { return workshop.desk(builder_of(game, caller)).clipboard; },
                         [&](Piece piece) { return fill_clipboard(game, caller, std::move(piece)); }});
    console.add_command("edit.walk", "", "Walks, or flies again.",
                        [&] { return switch_stance(game, caller, Stance::walking, "you are walking"); });
    console.add_command(
        "edit.try", "", "Tries the weapons, which harm nothing, or goes back to building.",
        [&] { return switch_stance(game, caller, Stance::trying_weapons, "you are trying the weapons"); });
}

}  // namespace cinder
