// Levels on disk: the player's saved ones, the shipped ones, and files named by path.
#pragma once

#include "game/level/exchange.hpp"

namespace cinder {

constexpr std::string_view default_level_name = "arena";
constexpr std::string_view new_level_name = "untitled";
constexpr std::size_t longest_level_name = 48;
constexpr std::string_view not_in_names = R"(/\:*?"<>|)";

struct NamedLevel {
    Level level;
    std::string name;
    // The version of the saved level of this name that it came from, if any. Only that version may be
    // saved over without being named.
    std::string saved_version;
};

class LevelStore {
public:
    LevelStore(Path data_folder, Path shipped_levels, SharedKinds kinds);

    [[nodiscard]] const SharedKinds& kinds() const { return *kinds_; }
    // For this store's copies as well.
    void use_kinds(SharedKinds kinds) { *kinds_ = std::move(kinds); }
    [[nodiscard]] const Path& shipped_levels() const { return shipped_levels_; }
    [[nodiscard]] Path recovery_folder() const { return data_folder_ / "recovery"; }
    [[nodiscard]] const Path& data_folder() const { return data_folder_; }

    // A name means a saved level, or else a shipped one. A path ends in .cblevel, .vox or .vxl.
    [[nodiscard]] Result<NamedLevel> open(const std::string& name_or_path) const;
    [[nodiscard]] Result<Level> read(const Path& path) const { return read_level_file(path, kinds()); }

    // The file that it replaces is kept in levels/earlier. Guests' saves are kept apart there, so that no
    // number of them pushes out one of the host's.
    [[nodiscard]] Result<> save(const std::string& name, const Level& level, bool by_guest = false) const;

    [[nodiscard]] bool is_saved(const std::string& name) const { return file_exists(saved_path(name)); }
    // Tells one save from another. Empty if there is no saved level of this name.
    [[nodiscard]] std::string version_of(const std::string& name) const;
    [[nodiscard]] Path shipped_path(const std::string& name) const;
    [[nodiscard]] std::string unused_name(const std::string& wanted, bool may_hide_shipped = true) const;
    [[nodiscard]] std::vector<std::string> names() const;

    [[nodiscard]] Path saved_path(const std::string& name) const;
    // The saves before the present one, newest first.
    [[nodiscard]] std::vector<Path> earlier_saves(const std::string& name) const;

    // These are for saved levels. None of them ever replaces one.
    [[nodiscard]] Result<> rename(const std::string& name, const std::string& new_name) const;
    [[nodiscard]] Result<> move_to_bin(const std::string& name) const;
    // Newest first.
    [[nodiscard]] std::vector<std::string> names_in_bin() const;
    // Gives the name that it has now.
    [[nodiscard]] Result<std::string> take_from_bin(const std::string& name) const;
    [[nodiscard]] Result<> set_locked(const std::string& name, bool locked) const;
    [[nodiscard]] bool is_locked(const std::string& name) const {
        return is_saved(name) && file_exists(lock_path(name));
    }

    // The same kind of store, for the pieces that builders paste.
    [[nodiscard]] LevelStore prefabs() const;

private:
    [[nodiscard]] Result<> check_saved(const std::string& name) const;
    [[nodiscard]] Result<> check_unlocked(const std::string& name) const;
    [[nodiscard]] Path lock_path(const std::string& name) const {
        return saved_path(name).replace_extension(".locked");
    }
    void move_earlier_saves(const std::string& name, const std::string& new_name) const;
    [[nodiscard]] Path earlier_path(const std::string& name, int age) const;

    Path data_folder_;
    Path saved_levels_ = data_folder_ / "levels";
    std::string noun_ = "level";
    Path shipped_levels_;
    std::shared_ptr<SharedKinds> kinds_;
};

// A name is text and never a path.
Result<> check_level_name(const std::string& name);

}  // namespace cinder
