#include "game/level/exchange.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/formats/vox.hpp"
#include "engine/formats/vxl.hpp"
#include "engine/voxel/diff_builder.hpp"
#include "game/level/journal.hpp"
#include "game/level/level_file.hpp"
#include "game/level/spawns.hpp"

namespace cinder {
namespace {

// Neither format has lamps as a rule, and both were made for programs in which every corner is bright.
constexpr Rgb ambient_for_imports{0x2c2e34};

Result<Level> level_of(const Result<BlockDiff>& blocks, const SharedKinds& kinds) {
    CINDER_TRY(blocks);
    Level level{World(kinds), {.ambient = ambient_for_imports}};
    CINDER_TRY(level.world.apply(*blocks));
    return level;
}

Result<Level> import_vxl(ByteView file, const SharedKinds& kinds) {
    constexpr int above_the_water = 2;
    auto level = level_of(read_vxl(file, kinds->find("plain").value()), kinds);
    CINDER_TRY(level);
    for (const Spawn& spawn : find_spawns(level->world, above_the_water))
        add_entity(level->entities, {EntityKind::spawn, spawn.cell, (spawn.yaw_degrees + 360) % 360});
    return level;
}

Result<Level> import_vox(ByteView file, const SharedKinds& kinds) {
    return level_of(read_vox(file, kinds->find("plain").value(), kinds->find("lamp_small").value()), kinds);
}

// For a format that holds coloured cells and nothing else.
Result<Exported> export_colours(const Level& level, bool has_glow,
                                const std::function<Result<Exported>(const World&)>& write) {
    World world = level.world;
    DiffBuilder movers;
    for (const auto& [id, entity] : level.entities)
        for_each_row(entity.blocks, [&, corner = entity.cell](const Row& row) {
            movers.add({corner + row.start, row.length, row.block});
        });
    CINDER_TRY(world.apply(movers.finish()));
    auto exported = write(world);
    CINDER_TRY(exported);

    const auto is_more_than_colour = [&](const Run& run) {
        const std::string& kind = world.kinds()[run.block].name;
        return kind != "plain" && !(has_glow && kind == "lamp_small");
    };
    if (std::ranges::any_of(world.as_diff(), [&](const ChunkDiff& part) {
            return std::ranges::any_of(part.runs, is_more_than_colour);
        }))
        exported->notes.emplace_back(has_glow
                                         ? "blocks keep a colour but not their kind, and all lamps glow alike"
                                         : "blocks keep a colour but not their kind, and lamps go dark");
    if (!level.entities.empty())
        exported->notes.push_back(fmt::format("entities ({}) are left out; doors and platforms become blocks",
                                              level.entities.size()));
    exported->notes.emplace_back("the sky and the other settings are left out");
    return exported;
}

struct Format {
    std::string_view ending;
    Result<Level> (*read)(ByteView, const SharedKinds&);
    Result<Exported> (*write)(const Level&);
};

constexpr std::array formats = {
    Format{level_extension, [](ByteView file, const SharedKinds& kinds) { return decode_level(file, kinds); },
           [](const Level& level) {
               return encode_level(level).map([](Bytes file) { return Exported{std::move(file)}; });
           }},
    Format{".vox", import_vox, [](const Level& level) { return export_colours(level, true, write_vox); }},
    Format{".vxl", import_vxl, [](const Level& level) { return export_colours(level, false, write_vxl); }},
    Format{journal_extension, read_journal, nullptr},
};

const Format* format_of(const Path& path) {
    const auto* found = std::ranges::find(formats, ascii_lower(path.extension().string()), &Format::ending);
    return found == formats.end() ? nullptr : found;
}

}  // namespace

bool has_level_ending(const Path& path) {
    return format_of(path) != nullptr;
}

Result<Level> read_level_file(const Path& path, const SharedKinds& kinds) {
    const auto file = read_file(path);
    CINDER_TRY(file);
    auto level = (format_of(path) ? *format_of(path) : formats.front()).read(*file, kinds);
    if (!level) return fail("cannot open {}: {}", path.string(), level.error());
    return level;
}

Result<std::vector<std::string>> write_level_file(const Path& path, const Level& level) {
    const Format* format = format_of(path);
    if (!format || !format->write) return fail("the file's name must end in .cblevel, .vox or .vxl");
    const auto exported = format->write(level);
    CINDER_TRY(exported);
    CINDER_TRY(write_file_safely(path, exported->file));
    return exported->notes;
}

std::string export_report(const Path& path, const std::vector<std::string>& notes) {
    std::string report = "wrote " + printable(path.string());
    for (const std::string& note : notes) report += "\nnote: " + note;
    return report;
}

}  // namespace cinder
