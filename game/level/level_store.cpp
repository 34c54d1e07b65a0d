#include "game/level/level_store.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "engine/core/crypto.hpp"
#include "engine/core/text.hpp"
#include "engine/formats/vxl.hpp"
#include "game/level/level_file.hpp"
#include "game/level/spawns.hpp"

namespace cinder {
namespace {

constexpr int earlier_saves_kept = 5;
constexpr std::string_view vxl_extension = ".vxl";
constexpr std::string_view not_in_names = R"(/\:*?"<>|)";

std::string extension_of(const Path& path) {
    return ascii_lower(path.extension().string());
}

bool names_a_file(const std::string& text) {
    const std::string extension = extension_of(text);
    return extension == level_extension || extension == vxl_extension || extension == ".vox" ||
           text.find('/') != std::string::npos;
}

Path file_name(const std::string& name) {
    return fmt::format("{}{}", name, level_extension);
}

// Leaves room for a number that makes it unique.
std::string name_from(const Path& path) {
    std::string name = printable(path.stem().string(), longest_level_name - 4);
    std::erase_if(name, [](char c) { return not_in_names.find(c) != std::string_view::npos; });
    return check_level_name(name) ? name : "imported";
}

Result<Level> import_vxl(ByteView file, const SharedKinds& kinds) {
    const auto diff = read_vxl(file, kinds->find("plain").value());
    CINDER_TRY(diff);
    // These maps have no lamps, and were made for a game in which every tunnel is bright.
    Level level{World(kinds), {.sky = Sky::day, .ambient = Rgb{0x2c2e34}}};
    CINDER_TRY(level.world.apply(*diff));
    constexpr int above_the_water = 2;
    level.spawns = find_spawns(level.world, above_the_water);
    return level;
}

}  // namespace

Result<> check_level_name(const std::string& name) {
    constexpr std::size_t longest_name_bytes = 200;
    const bool is_plain_text =
        !name.empty() && printable(name, longest_level_name) == name && trim(name) == name;
    if (!is_plain_text || name.size() > longest_name_bytes || name.starts_with('.') ||
        name.find_first_of(not_in_names) != std::string::npos || names_a_file(name)) {
        return fail("a level's name has 1 to {} characters, none of {}, no dot in front and no file ending",
                    longest_level_name, not_in_names);
    }
    return {};
}

Result<> write_level(const Path& path, const Level& level) {
    return encode_level(level).and_then([&](const Bytes& file) { return write_file_safely(path, file); });
}

LevelStore::LevelStore(Path data_folder, Path shipped_levels, SharedKinds kinds)
    : data_folder_(std::move(data_folder)),
      shipped_levels_(std::move(shipped_levels)),
      kinds_(std::move(kinds)) {}

Result<NamedLevel> LevelStore::open(const std::string& name_or_path) const {
    const bool by_path = names_a_file(name_or_path);
    const std::string name = by_path ? name_from(name_or_path) : name_or_path;
    CINDER_TRY(check_level_name(name));
    const Path path = by_path ? Path(name_or_path) : is_saved(name) ? saved_path(name) : shipped_path(name);
    if (!by_path && !file_exists(path))
        return fail("there is no level named \"{}\"; the levels are {}", name, fmt::join(names(), ", "));

    std::error_code not_saved_yet;
    const bool is_own = std::filesystem::equivalent(path, saved_path(name), not_saved_yet);
    auto level = read(path);
    if (!level && is_own && file_exists(earlier_path(name, 1)))
        return fail("{}; the save before it is {}", level.error(), earlier_path(name, 1).string());
    CINDER_TRY(level);
    return NamedLevel{std::move(*level), name, is_own ? version_of(name) : ""};
}

Result<Level> LevelStore::read(const Path& path) const {
    const auto file = read_file(path);
    CINDER_TRY(file);
    auto level =
        extension_of(path) == vxl_extension ? import_vxl(*file, kinds_) : decode_level(*file, kinds_);
    if (!level) return fail("cannot open {}: {}", path.string(), level.error());
    return level;
}

Result<> LevelStore::save(const std::string& name, const Level& level, bool by_guest) const {
    CINDER_TRY(check_level_name(name));
    const auto file = encode_level(level);
    CINDER_TRY(file);
    const auto old_file = is_saved(name) ? read_file(saved_path(name)) : Bytes();
    CINDER_TRY(old_file);
    // Neither saving twice in a row nor failing to save may push a real earlier version out.
    if (old_file == file) return {};

    // It holds the digest of the last save that a guest made.
    const Path guest_mark = earlier_path(name, 0).replace_extension(".guest");
    const std::string series = read_file(guest_mark) == digest(*old_file) ? name + ".guest" : name;
    if (!old_file->empty()) CINDER_TRY(write_file_safely(earlier_path(series, 0), *old_file));
    if (by_guest) CINDER_TRY(write_file_safely(guest_mark, digest(*file)));
    CINDER_TRY(write_file_safely(saved_path(name), *file));
    std::error_code fewer_so_far;
    for (int age = earlier_saves_kept; age > 0 && !old_file->empty(); --age)
        std::filesystem::rename(earlier_path(series, age - 1), earlier_path(series, age), fewer_so_far);
    return {};
}

std::string LevelStore::version_of(const std::string& name) const {
    constexpr std::size_t digits = 12;
    return read_file(saved_path(name))
        .map([](const Bytes& file) { return to_hex(digest(file)).substr(0, digits); })
        .value_or("");
}

std::string LevelStore::unused_name(const std::string& wanted, bool may_hide_shipped) const {
    std::string name = wanted;
    for (int number = 2; is_saved(name) || (!may_hide_shipped && file_exists(shipped_path(name))); ++number)
        name = fmt::format("{}-{}", printable(wanted, longest_level_name - 4), number);
    return name;
}

std::vector<std::string> LevelStore::names() const {
    std::set<std::string> names;
    for (const Path& folder : {data_folder_ / "levels", shipped_levels_}) {
        for (const Path& path : list_files(folder, level_extension))
            names.insert(printable(path.stem().string()));
    }
    return {names.begin(), names.end()};
}

Path LevelStore::shipped_path(const std::string& name) const {
    return shipped_levels_ / file_name(name);
}

Path LevelStore::earlier_path(const std::string& name, int age) const {
    return data_folder_ / "levels" / "earlier" / file_name(fmt::format("{}.{}", name, age));
}

Path LevelStore::saved_path(const std::string& name) const {
    return data_folder_ / "levels" / file_name(name);
}

}  // namespace cinder
