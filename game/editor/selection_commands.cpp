// The commands for the selection and the clipboard.
#include <algorithm>

#include "engine/core/text.hpp"
#include "game/editor/arguments.hpp"
#include "game/editor/shapes.hpp"
#include "game/editor/site.hpp"

namespace cinder {
namespace {

struct Corners {
    Box cells;

    void read_from(Arguments& arguments) {
        glm::ivec3 corner(0);
        glm::ivec3 opposite(0);
        arguments.read(corner);
        arguments.read(opposite);
        cells = Box::between(corner, opposite);
    }
};

struct WithAir {
    static void read_from(Arguments& arguments) { arguments.read_choice({"air"}); }
};

std::string size_of(const Box& cells) {
    return fmt::format("{} x {} x {}", cells.size().x, cells.size().y, cells.size().z);
}

Reply select(Site& site, std::optional<Corners> corners) {
    site.desk.selection.reset();
    if (!corners) return "nothing is selected";
    CINDER_TRY(check_in_world(corners->cells));
    return "selected " + size_of(site.desk.selection.emplace(corners->cells));
}

Result<Piece> selected_piece(const Site& site) {
    return site.selection().and_then(
        [&](const Box& cells) { return piece_of(site.world, site.entities, cells); });
}

void clear(Site& site, const Box& cells, DiffBuilder& blocks) {
    for_each_row(blocks_within(site.world, cells),
                 [&](const Row& row) { blocks.add({row.start, row.length, Block()}); });
    for (const auto& [id, entity] : site.entities) {
        if (cells.holds(entity.cells())) site.change.entities[id].reset();
    }
}

// A level has one flag of each colour, and a cell one thing of a kind, so a second is left out.
Result<> put(Site& site, const Piece& piece, glm::ivec3 corner, DiffBuilder& blocks) {
    CINDER_TRY(check_in_world(piece.cells().moved(corner)));
    Turn::move(corner).add_turned(piece.blocks, blocks);
    for (const Entity& entity : piece.entities) {
        const bool stands_already = std::ranges::any_of(site.entities, [&](const auto& other) {
            return other.second.kind == entity.kind &&
                   (entity.is_flag() || other.second.cell == corner + entity.cell) &&
                   !site.change.entities.contains(other.first);
        });
        if (!stands_already) site.add(Turn::move(corner).of(entity));
    }
    return {};
}

Reply finish(Site& site, DiffBuilder& blocks, std::string report) {
    site.change.blocks = blocks.finish();
    CINDER_TRY(check_edit_size(cell_count(site.change.blocks)));
    CINDER_TRY(mirror_change(site));
    return report;
}

Reply copy(Site& site) {
    return selected_piece(site).and_then([&](Piece piece) -> Reply {
        if (piece.blocks.empty() && piece.entities.empty()) return fail("the selection holds nothing");
        site.desk.clipboard = std::make_shared<Piece>(std::move(piece));
        const std::size_t things = site.desk.clipboard->entities.size();
        return "copied " + count_of_blocks(site.desk.clipboard->blocks) +
               (things == 0 ? "" : fmt::format(" and {} thing{}", things, things == 1 ? "" : "s"));
    });
}

Reply delete_selected(Site& site) {
    const auto cells = site.selection();
    CINDER_TRY(cells);
    DiffBuilder blocks;
    clear(site, *cells, blocks);
    return finish(site, blocks, "cleared " + size_of(*cells));
}

Reply cut(Site& site) {
    CINDER_TRY(copy(site));
    CINDER_TRY(delete_selected(site));
    return "cut " + count_of_blocks(site.desk.clipboard->blocks);
}

Result<const Piece*> clipboard_of(const Site& site) {
    if (!site.desk.clipboard) return fail("the clipboard is empty; edit.copy or prefab.load fills it");
    return site.desk.clipboard.get();
}

Reply paste(Site& site, glm::ivec3 corner, std::optional<WithAir> with_air) {
    const auto piece = clipboard_of(site);
    CINDER_TRY(piece);
    const Box cells = (*piece)->cells().moved(corner);
    CINDER_TRY(check_in_world(cells));
    DiffBuilder blocks;
    if (with_air) clear(site, cells, blocks);
    CINDER_TRY(put(site, **piece, corner, blocks));
    return finish(site, blocks, "pasted " + count_of_blocks((*piece)->blocks));
}

Reply turn_clipboard(Site& site, const Turn& turn, const char* verb) {
    return clipboard_of(site).map([&](const Piece* piece) {
        site.desk.clipboard = std::make_shared<Piece>(piece->turned(turn));
        return fmt::format("{} the clipboard", verb);
    });
}

Reply stack(Site& site, int count, Direction direction) {
    if (count < 1 || count >= 2 * world_reach)
        return fail("the count runs from 1 to {}", 2 * world_reach - 1);
    const auto piece = selected_piece(site);
    CINDER_TRY(piece);
    CINDER_TRY(check_edit_size(cell_count(piece->blocks) * count));
    DiffBuilder blocks;
    for (int copy = count; copy > 0; --copy) {
        CINDER_TRY(put(site, *piece, site.selection()->min + direction.step * piece->size * copy, blocks));
        if (site.change.entities.size() > most_spawns + most_items + most_portals + most_movers)
            return fail("that is past the limits on entities");
    }
    return finish(site, blocks, fmt::format("added {} cop{}", count, count == 1 ? "y" : "ies"));
}

}  // namespace

void add_selection_commands(SiteCommands& commands) {
    commands.add("edit.select", "[X0 Y0 Z0 X1 Y1 Z1]", "Selects a box, or nothing.", select);
    commands.add("edit.copy", "", "Copies the selection to your clipboard.", copy);
    commands.add("edit.cut", "", "Copies the selection, and clears it.", cut);
    commands.add("edit.delete", "", "Clears the selection of blocks and entities.", delete_selected);
    commands.add("edit.paste", "X Y Z [air]",
                 "Pastes with the lowest corner there; with \"air\", it clears its box first.", paste);
    commands.add("edit.rotate", "[90|180|270]", "Turns the clipboard clockwise, as seen from above.",
                 [](Site& site, std::optional<Angle> angle) {
                     return turn_clipboard(site, Turn::quarters(angle.value_or(Angle()).quarters), "turned");
                 });
    commands.add("edit.flip", "x|y|z", "Mirrors the clipboard along an axis.", [](Site& site, Axis axis) {
        return turn_clipboard(site, Turn::flip(axis.index), "flipped");
    });
    commands.add("edit.stack", "COUNT +x|-x|+y|-y|+z|-z", "Repeats what is selected, side by side.", stack);
}

}  // namespace cinder
