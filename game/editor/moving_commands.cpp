// The commands that move, turn and flip what is selected. One move after another harms nothing on the way.
#include <algorithm>

#include "game/editor/arguments.hpp"
#include "game/editor/shapes.hpp"
#include "game/editor/site.hpp"

namespace cinder {
namespace {

// The same cells, as they are in the world.
BlockDiff blocks_under(const World& world, const BlockDiff& cells) {
    DiffBuilder found;
    for_each_row(cells, [&](const Row& row) {
        found.add_cells(row.start, row.length, [&](int i) { return world.at(row.start + along(0, i)); });
    });
    return found.finish();
}

Load lift(const Site& site, const Box& cells) {
    Load load{blocks_within(site.world, cells)};
    DiffBuilder air;
    for_each_row(load.blocks, [&](const Row& row) { air.add({row.start, row.length, Block()}); });
    load.covered = air.finish();
    for (const auto& [id, entity] : site.entities) {
        if (cells.holds(entity.cells())) load.entities.push_back(id);
    }
    return load;
}

// A friend may have changed it meanwhile.
bool is_intact(const Site& site, const Load& load) {
    return std::ranges::all_of(load.entities, [&](EntityId id) { return site.entities.contains(id); }) &&
           blocks_under(site.world, load.blocks) == load.blocks;
}

// Entities keep their numbers.
Reply rearrange(Site& site, const std::function<Turn(const Box&)>& turn_for, const char* verb) {
    const auto cells = site.selection();
    CINDER_TRY(cells);
    const Turn turn = turn_for(*cells);
    const bool goes_on =
        site.desk.loads && std::ranges::all_of(*site.desk.loads, std::bind_front(is_intact, std::cref(site)));
    std::vector<Load> loads = goes_on ? *site.desk.loads : std::vector<Load>();
    std::vector<Turn> mirrors = site.desk.symmetry.reflections();
    // A selection that spans a mirror holds its own image.
    if (goes_on ? loads.size() == 1 : std::ranges::any_of(mirrors, [&](const Turn& mirror) {
            return mirror.of(*cells).overlaps(*cells);
        }))
        mirrors.clear();
    mirrors.insert(mirrors.begin(), Turn());
    for (const Turn& mirror : mirrors) {
        CINDER_TRY(check_in_world(mirror.of(turn.of(*cells))));
        if (!goes_on) loads.push_back(lift(site, mirror.of(*cells)));
    }
    CINDER_TRY(check_edit_size(cell_count(loads.front().blocks) * std::ssize(loads)));

    World bare = site.world;
    DiffBuilder blocks;
    for (const Load& load : loads) {
        CINDER_TRY(bare.apply(load.covered));
        blocks.add(load.covered);
    }
    for (std::size_t i = loads.size(); i-- > 0;) {
        const auto moved = [&](const auto& thing) {
            return i == 0 ? turn.of(thing) : mirrors[i].of(turn.of(mirrors[i].of(thing)));
        };
        loads[i].blocks = moved(loads[i].blocks);
        loads[i].covered = blocks_under(bare, loads[i].blocks);
        blocks.add(loads[i].blocks);
        for (const EntityId id : loads[i].entities) site.change.entities[id] = moved(site.entities.at(id));
    }
    site.change.blocks = blocks.finish();
    site.change.moves_selection = {*cells, site.desk.selection.emplace(turn.of(*cells))};
    site.desk.loads = std::make_shared<std::vector<Load>>(std::move(loads));
    return fmt::format("{} {}", verb, count_of_blocks(site.desk.loads->front().blocks));
}

Reply turn_in_place(Site& site, const Turn& turn, const char* verb) {
    return rearrange(
        site,
        [&](const Box& cells) {
            return turn.landing(cells, cells.min + (cells.size() - turn.of(cells).size()) / 2);
        },
        verb);
}

}  // namespace

void add_moving_commands(SiteCommands& commands) {
    commands.add("edit.move", "DX DY DZ", "Moves what is selected.", [](Site& site, glm::ivec3 by) {
        return rearrange(site, [&](const Box&) { return Turn::move(by); }, "moved");
    });
    commands.add("edit.spin", "[90|180|270]", "Turns what is selected, where it stands.",
                 [](Site& site, std::optional<Angle> angle) {
                     return turn_in_place(site, Turn::quarters(angle.value_or(Angle()).quarters), "turned");
                 });
    commands.add(
        "edit.reflect", "x|y|z", "Mirrors what is selected, where it stands.",
        [](Site& site, Axis axis) { return turn_in_place(site, Turn::flip(axis.index), "flipped"); });
}

}  // namespace cinder
