// The commands that draw shapes and brush blocks.
#include "game/editor/arguments.hpp"
#include "game/editor/brushes.hpp"
#include "game/editor/shapes.hpp"
#include "game/editor/site.hpp"
#include "game/level/world_queries.hpp"

namespace cinder {
namespace {

using Reworking = std::function<Result<BlockDiff>(const Turn& mirror)>;

// For a tool that goes by what is there. It works on each side of a mirror, where there is anything to work
// on.
Reply rework(Site& site, const Reworking& work, std::string_view verb) {
    auto diff = work(Turn());
    CINDER_TRY(diff);
    if (site.desk.symmetry != Symmetry()) {
        DiffBuilder all;
        for (const Turn& mirror : site.desk.symmetry.reflections())
            all.add(work(mirror).value_or(BlockDiff()));
        all.add(*diff);
        diff = all.finish();
        CINDER_TRY(check_edit_size(cell_count(*diff)));
    }
    site.change.blocks = std::move(*diff);
    return fmt::format("{} {}", verb, count_of_blocks(site.change.blocks));
}

glm::ivec3 image_in(const Turn& mirror, glm::ivec3 cell) {
    return mirror.of(Box::around(cell)).min;
}

Reply with_block(Site& site, const BlockName& name, const std::function<Result<>(Block)>& work) {
    const auto block = name.in(site.world.kinds());
    CINDER_TRY(block);
    CINDER_TRY(work(*block));
    return fmt::format("set {} to {}", count_of_blocks(site.change.blocks), site.world.kinds()[*block].name);
}

Reply draw(Site& site, const BlockName& name, const std::function<Result<BlockDiff>(Block)>& shape) {
    return with_block(site, name, [&](Block block) {
        return shape(block).and_then([&](BlockDiff diff) {
            site.change.blocks = std::move(diff);
            return mirror_change(site);
        });
    });
}

Reply redraw(Site& site, const BlockName& name,
             const std::function<Result<BlockDiff>(Block, const Turn&)>& work) {
    return with_block(site, name, [&](Block block) {
        return rework(site, std::bind_front(work, block), "").map([](const std::string&) {});
    });
}

struct Mirror {
    std::size_t axes = 0;  // Bit 0 for x and bit 1 for z.

    void read_from(Arguments& arguments) { axes = arguments.read_choice({"off", "x", "z", "xz"}); }
};

Reply set_symmetry(Site& site, Mirror mirror, std::optional<glm::dvec2> through) {
    const glm::dvec2 halves = 2.0 * through.value_or(glm::dvec2(0.5));
    CINDER_TRY(check_in_world(glm::dvec3(halves.x, 0, halves.y) / 2.0));
    if (halves != glm::round(halves))
        return fail("a mirror stands between blocks or in their middle, as at 3 or 3.5");
    Symmetry& symmetry = site.desk.symmetry = {};
    if ((mirror.axes & 1) != 0) symmetry.x_halves = static_cast<int>(halves.x);
    if ((mirror.axes & 2) != 0) symmetry.z_halves = static_cast<int>(halves.y);
    if (mirror.axes == 0) return "edits are not mirrored";
    return fmt::format(
        "edits are mirrored at {}{}{}", symmetry.x_halves ? fmt::format("x = {}", halves.x / 2) : "",
        mirror.axes == 3 ? " and " : "", symmetry.z_halves ? fmt::format("z = {}", halves.y / 2) : "");
}

}  // namespace

void add_tool_commands(SiteCommands& commands) {
    const auto add_shape = [&](const char* name, const char* help, auto shape) {
        commands.add(name, "X0 Y0 Z0 X1 Y1 Z1 BLOCK [#RRGGBB]", help,
                     [shape](Site& site, glm::ivec3 from, glm::ivec3 to, const BlockName& block) {
                         return draw(site, block, std::bind_front(shape, from, to));
                     });
    };
    add_shape("edit.fill", "Fills a box, both corners included.", box_shape);
    add_shape("edit.room", "Builds a hollow box, and clears its inside.", room_shape);
    add_shape("edit.line", "Draws a line of blocks.", line_shape);
    add_shape("edit.wall", "Builds an upright wall at any angle.", wall_shape);
    add_shape("edit.stairs", "Builds stairs from one corner up to the other.", stairs_shape);
    commands.add("edit.set", "X Y Z BLOCK [#RRGGBB]", "Sets one block.",
                 [](Site& site, glm::ivec3 cell, const BlockName& block) {
                     return draw(site, block, std::bind_front(box_shape, cell, cell));
                 });
    commands.add("edit.sphere", "X Y Z RADIUS BLOCK [#RRGGBB]", "Fills a ball.",
                 [](Site& site, glm::ivec3 centre, int radius, const BlockName& block) {
                     return draw(site, block, std::bind_front(sphere_shape, centre, radius));
                 });
    commands.add("edit.cylinder", "X Y Z RADIUS HEIGHT BLOCK [#RRGGBB] [x|y|z]",
                 "Fills a cylinder from the middle of one end; upright, unless an axis is given.",
                 [](Site& site, glm::ivec3 base, int radius, int height, const BlockName& block,
                    std::optional<Axis> axis) {
                     return draw(
                         site, block,
                         std::bind_front(cylinder_shape, base, radius, height, axis.value_or(Axis()).index));
                 });
    commands.add("edit.flood", "X Y Z BLOCK [#RRGGBB]",
                 "Replaces all equal blocks that are joined to one, or fills a basin up to it.",
                 [](Site& site, glm::ivec3 start, const BlockName& block) {
                     return redraw(site, block, [&](Block with, const Turn& mirror) -> Result<BlockDiff> {
                         const bool is_alike =
                             !world_cells.contains(start) ||
                             site.world.at(image_in(mirror, start)).kind() == site.world.at(start).kind();
                         return is_alike ? flood_blocks(site.world, image_in(mirror, start), with)
                                         : BlockDiff();
                     });
                 });
    commands.add(
        "edit.replace", "X0 Y0 Z0 X1 Y1 Z1 BLOCK [#RRGGBB] NEW_BLOCK [#RRGGBB]",
        "Replaces one kind of block in a box.",
        [](Site& site, glm::ivec3 corner, glm::ivec3 opposite, const BlockName& old, const BlockName& block) {
            return site.world.kinds().find(old.kind).and_then([&](KindId kind) {
                return redraw(site, block, [&](Block with, const Turn& mirror) {
                    return replace_blocks(site.world, mirror.of(Box::between(corner, opposite)), kind,
                                          old.tint, with);
                });
            });
        });
    commands.add("edit.extrude", "X Y Z +x|-x|+y|-y|+z|-z DEPTH",
                 "Pulls a flat face out, or with a negative depth pushes it in.",
                 [](Site& site, glm::ivec3 cell, Direction face, int depth) {
                     return rework(
                         site,
                         [&](const Turn& mirror) {
                             return extrude_face(site.world, image_in(mirror, cell),
                                                 mirror.of_offset(face.step), depth);
                         },
                         depth < 0 ? "removed" : "added");
                 });
    commands.add("edit.paint", "X Y Z RADIUS #RRGGBB", "Tints the blocks in a ball.",
                 [](Site& site, glm::ivec3 centre, int radius, Rgb tint) {
                     return rework(
                         site,
                         [&](const Turn& mirror) {
                             return paint_blocks(site.world, image_in(mirror, centre), radius, tint);
                         },
                         "painted");
                 });
    commands.add("edit.dirt", "X Y Z RADIUS [STRENGTH]",
                 "Wears the walls and corners in a ball; the strength runs from 0 to 1.",
                 [](Site& site, glm::ivec3 centre, int radius, std::optional<double> strength) {
                     return rework(
                         site,
                         [&](const Turn& mirror) {
                             return soil_blocks(site.world, image_in(mirror, centre), radius,
                                                strength.value_or(0.4));
                         },
                         "wore");
                 });
    commands.add("edit.grass", "X Y Z RADIUS [on|off]",
                 "Sows tall grass on the ground in a ball, or mows it.",
                 [](Site& site, glm::ivec3 centre, int radius, std::optional<bool> grows) {
                     return rework(
                         site,
                         [&](const Turn& mirror) {
                             return sow_blocks(site.world, image_in(mirror, centre), radius, grows == false);
                         },
                         grows == false ? "mowed" : "sowed");
                 });
    commands.add("edit.mirror", "off|x|z|xz [X Z]",
                 "Repeats your edits in one or two mirrors, which go through 0.5 0.5 unless told.",
                 set_symmetry);
}

}  // namespace cinder
