#include "game/level/level_store.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "engine/core/crypto.hpp"
#include "engine/core/text.hpp"
#include "game/level/journal.hpp"
#include "game/level/level_file.hpp"

namespace cinder {
namespace {

constexpr int earlier_saves_kept = 5;

bool names_a_file(const std::string& text) {
    return has_level_ending(text) || text.find('/') != std::string::npos;
}

Path file_name(const std::string& name) {
    return fmt::format("{}{}", name, level_extension);
}

std::string guests_series(const std::string& name) {
    return "guests/" + name;
}

// Leaves room for a number that makes it unique.
std::string name_from(const Path& path) {
    std::string name = printable((path.extension() == journal_extension ? path.stem() : path).stem().string(),
                                 longest_level_name - 4);
    std::erase_if(name, [](char c) { return not_in_names.find(c) != std::string_view::npos; });
    return check_level_name(name) ? name : "imported";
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

LevelStore::LevelStore(Path data_folder, Path shipped_levels, SharedKinds kinds)
    : data_folder_(std::move(data_folder)),
      shipped_levels_(std::move(shipped_levels)),
      kinds_(std::make_shared<SharedKinds>(std::move(kinds))) {}

Result<NamedLevel> LevelStore::open(const std::string& name_or_path) const {
    const bool by_path = names_a_file(name_or_path);
    const std::string name = by_path ? name_from(name_or_path) : name_or_path;
    CINDER_TRY(check_level_name(name));
    const Path path = by_path ? Path(name_or_path) : is_saved(name) ? saved_path(name) : shipped_path(name);
    if (!by_path && !file_exists(path))
        return fail("there is no {0} named \"{1}\"; the {0}s are {2}", noun_, name, fmt::join(names(), ", "));

    std::error_code not_saved_yet;
    const bool is_own = std::filesystem::equivalent(path, saved_path(name), not_saved_yet);
    auto level = read(path);
    if (!level && is_own && file_exists(earlier_path(name, 1)))
        return fail("{}; the save before it is {}", level.error(), earlier_path(name, 1).string());
    CINDER_TRY(level);
    return NamedLevel{std::move(*level), name, is_own ? version_of(name) : ""};
}

Result<> LevelStore::save(const std::string& name, const Level& level, bool by_guest) const {
    CINDER_TRY(check_level_name(name));
    CINDER_TRY(check_unlocked(name));
    const auto file = encode_level(level);
    CINDER_TRY(file);
    const auto old_file = is_saved(name) ? read_file(saved_path(name)) : Bytes();
    CINDER_TRY(old_file);
    // Neither saving twice in a row nor failing to save may push a real earlier version out.
    if (old_file == file) return {};

    // It holds the digest of the last save that a guest made.
    const Path guest_mark = earlier_path(name, 0).replace_extension(".guest");
    const std::string series = read_file(guest_mark) == digest(*old_file) ? guests_series(name) : name;
    if (!old_file->empty()) CINDER_TRY(write_file_safely(earlier_path(series, 0), *old_file));
    if (by_guest) CINDER_TRY(write_file_safely(guest_mark, digest(*file)));
    const Result<> written = write_file_safely(saved_path(name), *file);
    if (!written) discard_file(earlier_path(series, 0));
    CINDER_TRY(written);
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
    for (const Path& folder : {saved_levels_, shipped_levels_}) {
        for (const Path& path : list_files(folder, level_extension))
            names.insert(printable(path.stem().string()));
    }
    return {names.begin(), names.end()};
}

std::vector<Path> LevelStore::earlier_saves(const std::string& name) const {
    std::vector<Path> paths;
    for (const std::string& series : {name, guests_series(name)}) {
        for (int age = 1; age <= earlier_saves_kept; ++age) paths.push_back(earlier_path(series, age));
    }
    std::erase_if(paths, std::not_fn(file_exists));
    std::error_code gone_counts_as_oldest;
    std::ranges::stable_sort(paths, std::greater(),
                             [&](const Path& path) { return last_write_time(path, gone_counts_as_oldest); });
    return paths;
}

Result<> LevelStore::check_saved(const std::string& name) const {
    CINDER_TRY(check_level_name(name));
    if (is_saved(name)) return {};
    if (file_exists(shipped_path(name)))
        return fail("{} comes with the game, and only a copy of it can be changed", name);
    return fail("there is no saved {} named \"{}\"", noun_, name);
}

Result<> LevelStore::check_unlocked(const std::string& name) const {
    if (is_locked(name)) return fail("{} is locked; level.unlock lets it be changed", name);
    return {};
}

Result<> LevelStore::rename(const std::string& name, const std::string& new_name) const {
    CINDER_TRY(check_saved(name));
    CINDER_TRY(check_unlocked(name));
    CINDER_TRY(check_level_name(new_name));
    if (is_saved(new_name)) return fail("there is a {} named {} already", noun_, new_name);
    CINDER_TRY(move_file(saved_path(name), saved_path(new_name)));
    move_earlier_saves(name, new_name);
    return {};
}

// One that cannot follow stays where it is, and is not lost.
void LevelStore::move_earlier_saves(const std::string& name, const std::string& new_name) const {
    for (const Path& path : earlier_saves(name))
        move_file(path, path.parent_path() / (new_name + path.filename().string().substr(name.size())));
}

// In the bin it is NAME.RANDOM.cblevel, so that several can have one name.
Result<> LevelStore::move_to_bin(const std::string& name) const {
    CINDER_TRY(check_saved(name));
    CINDER_TRY(check_unlocked(name));
    const std::string binned = fmt::format("{}.{}", name, to_hex(random_secret()).substr(0, 8));
    return move_file(saved_path(name), saved_levels_ / "bin" / file_name(binned)).map([&] {
        move_earlier_saves(name, binned);
    });
}

std::vector<std::string> LevelStore::names_in_bin() const {
    std::vector<std::string> names;
    for (const Path& path : newest_first(saved_levels_ / "bin", level_extension))
        names.push_back(printable(path.stem().stem().string()));
    return names;
}

Result<std::string> LevelStore::take_from_bin(const std::string& name) const {
    CINDER_TRY(check_level_name(name));
    std::string free_name = unused_name(name);
    for (const Path& path : newest_first(saved_levels_ / "bin", level_extension)) {
        if (path.stem().stem() == name)
            return move_file(path, saved_path(free_name)).map([&] {
                move_earlier_saves(path.stem().string(), free_name);
                return free_name;
            });
    }
    return fail("there is no {} named \"{}\" in the bin", noun_, name);
}

Result<> LevelStore::set_locked(const std::string& name, bool locked) const {
    CINDER_TRY(check_saved(name));
    if (locked) return write_file_safely(lock_path(name), {});
    discard_file(lock_path(name));
    return check_unlocked(name);
}

LevelStore LevelStore::prefabs() const {
    LevelStore store = *this;
    store.shipped_levels_ /= "prefabs";
    store.saved_levels_ = data_folder_ / "prefabs";
    store.noun_ = "prefab";
    return store;
}

Path LevelStore::shipped_path(const std::string& name) const {
    return shipped_levels_ / file_name(name);
}

Path LevelStore::earlier_path(const std::string& name, int age) const {
    return saved_levels_ / "earlier" / file_name(fmt::format("{}.{}", name, age));
}

Path LevelStore::saved_path(const std::string& name) const {
    return saved_levels_ / file_name(name);
}

}  // namespace cinder
