#include "game/builder/hand_tools.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "game/editor/arguments.hpp"

namespace cinder {
namespace {

using MaybeStatement = std::optional<Statement>;

Statement with_block(Phrase phrase, const Gesture& gesture, const Kit& kit) {
    return phrase.block(gesture.removes ? Block() : kit.held, kit.world.kinds());
}

auto between_corners(const char* command) {
    return [command](const Gesture& gesture, const Kit& kit) {
        return with_block(Phrase(command) << gesture.first() << gesture.last(), gesture, kit);
    };
}

int radius_of(const Gesture& gesture) {
    return static_cast<int>(std::lround(glm::length(glm::dvec3(gesture.second() - gesture.first()))));
}

// Its floor takes the place of the ground that it is drawn on.
Statement room(const Gesture& gesture, const Kit& kit) {
    if (gesture.removes) return between_corners("edit.fill")(gesture, kit);
    const glm::ivec3 sink = along(1, gesture.normal.y);
    return with_block(Phrase("edit.room") << gesture.first() - sink << gesture.last(), gesture, kit);
}

Statement cylinder(const Gesture& gesture, const Kit& kit) {
    const int axis = main_axis(gesture.rise);
    const int length = gesture.depth * gesture.rise[axis];
    Phrase phrase("edit.cylinder");
    phrase << gesture.first() << radius_of(gesture) << (length < 0 ? length - 1 : length + 1);
    return phrase.block(gesture.removes ? Block() : kit.held, kit.world.kinds())
           << std::string(1, "xyz"[axis]);
}

// It starts a layer deep, so that two clicks do something.
Statement extrude(const Gesture& gesture, const Kit& /*kit*/) {
    const int depth = gesture.removes ? gesture.depth - 1 : gesture.depth + 1;
    return Phrase("edit.extrude") << gesture.block << Direction{gesture.normal}.text() << depth;
}

Statement flood(const Gesture& gesture, const Kit& kit) {
    return with_block(Phrase("edit.flood") << gesture.block, gesture, kit);
}

Statement replace(const Gesture& gesture, const Kit& kit) {
    const Box cells = kit.desk.selection && kit.desk.selection->contains(gesture.block)
                          ? *kit.desk.selection
                          : Box::around(gesture.block, kit.brush_radius);
    return with_block(Phrase("edit.replace")
                          << cells.min << cells.max - 1 << kit.world.kind_at(gesture.block).name,
                      gesture, kit);
}

Statement paint(const Gesture& gesture, const Kit& kit) {
    return Phrase("edit.paint") << gesture.block << kit.brush_radius
                                << to_text(gesture.removes ? kit.world.kind_at(gesture.block).default_tint
                                                           : kit.held.tint());
}

Statement dirt(const Gesture& gesture, const Kit& kit) {
    return gesture.removes ? paint(gesture, kit)
                           : Phrase("edit.dirt") << gesture.block << kit.brush_radius << "0.25";
}

Statement select(const Gesture& gesture, const Kit& kit) {
    const Box cells = gesture.removes ? kit.desk.selection.value_or(Box()).joined(Box::around(gesture.block))
                                      : Box::between(gesture.block, gesture.second_block);
    return Phrase("edit.select") << cells.min << cells.max - 1;
}

// Against the face, and centred on it; on a wall it stands level with the block.
MaybeStatement paste(const Gesture& gesture, const Kit& kit) {
    if (!kit.desk.clipboard) return std::nullopt;
    const glm::ivec3 size = kit.desk.clipboard->size;
    glm::ivec3 corner = gesture.block + gesture.normal - size / 2 * glm::ivec3(1, 0, 1);
    const int axis = main_axis(gesture.normal);
    corner[axis] = gesture.block[axis] + (gesture.normal[axis] < 0 ? -size[axis] : 1);
    Phrase phrase("edit.paste");
    phrase << corner + kit.nudge;
    return gesture.removes ? phrase << "air" : phrase;
}

MaybeStatement move(const Gesture& gesture, const Kit& kit) {
    if (!kit.desk.selection) return std::nullopt;
    return Phrase("edit.move") << gesture.second() - gesture.first() + kit.nudge;
}

// Toward the cursor, until it gets there.
MaybeStatement stack(const Gesture& gesture, const Kit& kit) {
    if (!kit.desk.selection) return std::nullopt;
    const Box& cells = *kit.desk.selection;
    glm::ivec3 beyond = gesture.block - glm::clamp(gesture.block, cells.min, cells.max - 1);
    if (beyond == glm::ivec3(0)) beyond = gesture.normal;
    const int axis = main_axis(beyond);
    return Phrase("edit.stack") << (std::abs(beyond[axis]) - 1) / cells.size()[axis] + 1
                                << Direction{along(axis, beyond[axis])}.text();
}

// A platform ends beside the aimed block and level with its top. A door slides aside by its own size.
MaybeStatement mover(const Gesture& gesture, const Kit& kit) {
    if (!kit.desk.selection) return std::nullopt;
    const Box& cells = *kit.desk.selection;
    const glm::ivec3 beyond = gesture.block - glm::clamp(gesture.block, cells.min, cells.max - 1);
    if (kit.entity_kind == EntityKind::platform)
        return Phrase("edit.platform")
               << glm::ivec3(beyond.x - glm::sign(beyond.x), gesture.block.y + 1 - cells.max.y,
                             beyond.z - glm::sign(beyond.z));
    const int thin_axis = cells.size().x < cells.size().z ? 0 : 2;
    const glm::ivec3 aside = beyond * (1 - along(thin_axis));
    const int axis = aside == glm::ivec3(0) ? 1 : main_axis(aside);
    return Phrase("edit.door") << along(axis, aside[axis] < 0 ? -cells.size()[axis] : cells.size()[axis]);
}

MaybeStatement thing(const Gesture& gesture, const Kit& kit) {
    const Entity sample{kit.entity_kind};
    if (sample.is_mover()) return mover(gesture, kit);
    if (sample.kind == EntityKind::sky_colour)
        return Phrase("edit.skycolour") << gesture.first() << to_text(kit.held.tint());
    if (sample.is_item()) return Phrase("edit.item") << gesture.first() << sample.name();
    Phrase phrase("edit." + sample.name());
    phrase << gesture.first();
    if (sample.is_portal()) phrase << gesture.second_block + along(1);
    return sample.kind == EntityKind::pad ? phrase : phrase << kit.yaw_degrees;
}

}  // namespace

const std::vector<HandTool>& hand_tools() {
    using enum Stage;
    using enum HandTool::Manner;
    constexpr std::string_view sized = "{build.brush -= 1} {build.brush += 1} size";
    constexpr std::string_view for_selection =
        "Ctrl+C copy   Ctrl+X cut   {build.delete} clear   {build.turn} turn   {build.flip} flip   Arrows, "
        "{build.shift up}, {build.shift down} shift";
    static const std::vector<HandTool> tools = {
        {"Block",
         "place; hold to go on",
         "remove",
         "",
         lays,
         {},
         [](const Gesture& gesture, const Kit& kit) {
             return with_block(Phrase("edit.set") << gesture.first(), gesture, kit);
         }},
        {"Box", "fill", "carve", "", clicks, {across, depth}, between_corners("edit.fill")},
        {"Room", "build", "carve", "", clicks, {level, depth}, room},
        {"Wall", "build", "carve", "", clicks, {level, depth}, between_corners("edit.wall")},
        {"Stairs", "start at the foot", "carve", "", clicks, {level, depth}, between_corners("edit.stairs")},
        {"Line", "draw", "carve", "", clicks, {point}, between_corners("edit.line")},
        {"Sphere",
         "fill",
         "carve",
         "",
         clicks,
         {across},
         [](const Gesture& gesture, const Kit& kit) {
             return with_block(Phrase("edit.sphere") << gesture.first() << radius_of(gesture), gesture, kit);
         }},
        {"Cylinder", "fill", "carve", "", clicks, {across, depth}, cylinder},
        {"Extrude", "pull a face", "push it", "", clicks, {depth}, extrude},
        {"Flood", "replace what is joined", "remove it", "", clicks, {}, flood},
        {"Replace", "this kind, in the selection or nearby", "remove it", sized, clicks, {}, replace},
        {"Paint", "tint with the held colour", "clean", sized, brushes, {}, paint},
        {"Dirt", "wear", "clean", sized, brushes, {}, dirt},
        {"Grass",
         "sow",
         "mow",
         sized,
         brushes,
         {},
         [](const Gesture& gesture, const Kit& kit) -> Statement {
             return Phrase("edit.grass")
                    << gesture.block << kit.brush_radius << (gesture.removes ? "off" : "on");
         }},
        {"Select", "pick two corners", "add a block", for_selection, clicks, {point}, select},
        {"Move",
         "carry the selection",
         "",
         "Arrows, {build.shift up}, {build.shift down} shift   {build.turn} turn   {build.flip} flip",
         clicks,
         {point},
         move},
        {"Stack", "repeat the selection up to here", "", "", clicks, {}, stack},
        {"Paste",
         "paste",
         "paste with its air",
         "{build.turn} turn   {build.flip} flip   Arrows, {build.shift up}, {build.shift down} shift",
         clicks,
         {},
         paste},
        {"Things",
         "place",
         "pick one, and drag it",
         "{slot next} kind   {build.turn} turn   {build.delete} remove   {build.panel} edit",
         clicks,
         {},
         thing},
    };
    return tools;
}

std::vector<Stage> stages_of(Tool tool, const Kit& kit) {
    return tool == Tool::things && Entity{kit.entity_kind}.is_portal()
               ? std::vector{Stage::point}
               : hand_tools()[static_cast<std::size_t>(tool)].stages;
}

Phrase& Phrase::operator<<(std::string_view word) {
    statement_.words.emplace_back(word);
    return *this;
}

Phrase& Phrase::block(Block block, const BlockKinds& kinds) {
    return *this << kinds[block].name << to_text(block.tint());
}

}  // namespace cinder
