// Levels on disk: the player's saved ones, the shipped ones, and files named by path.
#pragma once

#include "game/level/level.hpp"

namespace cinder {

constexpr std::string_view level_extension = ".cblevel";
constexpr std::string_view default_level_name = "arena";
constexpr std::string_view new_level_name = "untitled";
constexpr std::size_t longest_level_name = 48;

struct NamedLevel {
    Level level;
    std::string name;
    // Whether a saved level of this name is this one, and so may be saved over without being named.
    bool owns_name = false;
};

class LevelStore {
public:
    LevelStore(Path data_folder, Path shipped_levels, SharedKinds kinds);

    [[nodiscard]] const SharedKinds& kinds() const { return kinds_; }
    [[nodiscard]] Path recovery_folder() const { return data_folder_ / "recovery"; }

    // A name means a saved level, or else a shipped one. A path ends in .cblevel or .vxl.
    [[nodiscard]] Result<NamedLevel> open(const std::string& name_or_path) const;
    [[nodiscard]] Result<Level> read(const Path& path) const;

    // The file that it replaces is kept in levels/earlier.
    [[nodiscard]] Result<> save(const std::string& name, const Level& level) const;

    [[nodiscard]] bool is_saved(const std::string& name) const { return file_exists(saved_path(name)); }
    [[nodiscard]] std::string unused_name(const std::string& wanted) const;
    [[nodiscard]] std::vector<std::string> names() const;

private:
    [[nodiscard]] Path saved_path(const std::string& name) const;
    [[nodiscard]] Result<> keep_earlier_save(const std::string& name) const;

    Path data_folder_;
    Path shipped_levels_;
    SharedKinds kinds_;
};

// A name is text and never a path.
Result<> check_level_name(const std::string& name);

}  // namespace cinder
