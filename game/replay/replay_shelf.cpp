#include "game/replay/replay_shelf.hpp"

#include "engine/core/crypto.hpp"
#include "engine/core/text.hpp"
#include "game/level/level_store.hpp"
#include "game/replay/replay_file.hpp"

namespace cinder {
namespace {

constexpr std::uintmax_t most_pruned_bytes = std::uintmax_t{200} << 20;  // Of recent matches, and of the bin.
constexpr std::size_t most_in_bin = 10;
constexpr std::string_view newest_name = "last";

std::string_view extension_of(ReplayShelf::Kind kind) {
    return kind == ReplayShelf::Kind::scene ? scene_extension : replay_extension;
}

}  // namespace

Path ReplayShelf::path_of(Kind kind, const std::string& name) const {
    return folder_of(kind) / fmt::format("{}{}", name, extension_of(kind));
}

std::vector<ReplayShelf::Entry> ReplayShelf::entries() const {
    std::vector<Entry> all;
    for (const Kind kind : {Kind::recent, Kind::kept, Kind::scene}) {
        for (const Path& path : newest_first(folder_of(kind), extension_of(kind)))
            all.push_back({kind, printable(path.stem().string()), path});
    }
    return all;
}

std::vector<std::string> ReplayShelf::names(bool of_scenes) const {
    std::vector<std::string> names;
    for (const Entry& entry : entries()) {
        if ((entry.kind == Kind::scene) == of_scenes) names.push_back(entry.name);
    }
    return names;
}

Result<ReplayShelf::Entry> ReplayShelf::find(const std::string& name, bool is_scene) const {
    const Kind usual = is_scene ? Kind::scene : Kind::kept;
    if (ascii_lower(Path(name).extension().string()) == extension_of(usual))
        return Entry{usual, printable(Path(name).stem().string()),
                     file_exists(name) || !file_exists(folder_ / name) ? Path(name) : folder_ / name};
    std::vector<Entry> all = entries();
    std::erase_if(all, [&](const Entry& entry) { return (entry.kind == Kind::scene) != is_scene; });
    auto found = std::ranges::find(all, name, &Entry::name);
    if (found == all.end() && name == newest_name)
        found = std::ranges::min_element(all, {}, [](const Entry& entry) { return age_of(entry.path); });
    if (found != all.end()) return *found;
    return fail("there is no {} named \"{}\"; replay.list lists them", is_scene ? "scene" : "replay",
                printable(name));
}

Result<Path> ReplayShelf::new_path(Kind kind, const std::string& name) const {
    if (!check_level_name(name) || Path(name).extension() == extension_of(kind))
        return fail("a name has 1 to {} characters, none of {}, no dot in front and no file ending",
                    longest_level_name, not_in_names);
    if (name == newest_name) return fail("\"{}\" always means the newest; choose another name", name);
    if (file_exists(path_of(kind, name)))
        return fail("there is a {} named \"{}\" already", kind == Kind::scene ? "scene" : "replay", name);
    return path_of(kind, name);
}

Path ReplayShelf::unused_path(Kind kind, const std::string& name) const {
    // The name may be a server's.
    std::string stem(trim(printable(name, longest_level_name - 4)));
    std::erase_if(stem, [](char letter) { return not_in_names.find(letter) != std::string_view::npos; });
    if (!check_level_name(stem)) stem = "untitled";
    return first_free_path(folder_of(kind), stem, extension_of(kind));
}

Result<> ReplayShelf::keep(const Entry& entry, const std::string& name) const {
    return new_path(entry.kind == Kind::scene ? Kind::scene : Kind::kept, name)
        .and_then([&](const Path& path) { return move_file(entry.path, path); });
}

Result<> ReplayShelf::move_to_bin(const Entry& entry) const {
    const Path binned =
        folder_ / "bin" /
        fmt::format("{}.{}{}", entry.name, to_hex(random_secret()).substr(0, 4), extension_of(entry.kind));
    CINDER_TRY(move_file(entry.path, binned));
    // The bin goes by when a file came into it.
    std::error_code stays_as_old;
    last_write_time(binned, std::filesystem::file_time_type::clock::now(), stays_as_old);
    prune_folder(binned.parent_path(), extension_of(entry.kind), most_in_bin, most_pruned_bytes);
    return {};
}

void ReplayShelf::keep_as_opened(const Path& scene, ByteView file) const {
    write_file_safely(folder_ / "earlier" / scene.filename(), file);
}

void ReplayShelf::prune(std::size_t most) const {
    prune_folder(folder_of(Kind::recent), replay_extension, most, most_pruned_bytes);
}

}  // namespace cinder
