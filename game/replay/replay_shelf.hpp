// Replays and scenes on disk.
#pragma once

#include "engine/core/files.hpp"

namespace cinder {

constexpr std::string_view scene_extension = ".cbscene";

class ReplayShelf {
public:
    explicit ReplayShelf(const Path& data_folder) : folder_(data_folder / "replays") {}

    enum class Kind : std::uint8_t { recent, kept, scene };
    struct Entry {
        Kind kind = Kind::kept;
        std::string name;
        Path path;
    };
    // Newest first within each kind.
    [[nodiscard]] std::vector<Entry> entries() const;
    [[nodiscard]] std::vector<std::string> names(bool of_scenes) const;
    // A name, "last" for the newest, or a path with the file's ending.
    [[nodiscard]] Result<Entry> find(const std::string& name, bool is_scene) const;

    // Fails if the name is unfit or taken.
    [[nodiscard]] Result<Path> new_path(Kind kind, const std::string& name) const;
    // With a number after the name, if need be.
    [[nodiscard]] Path unused_path(Kind kind, const std::string& name) const;

    // A recent one that is given a name is kept.
    [[nodiscard]] Result<> keep(const Entry& entry, const std::string& name) const;
    [[nodiscard]] Result<> move_to_bin(const Entry& entry) const;
    // A spare copy of a scene, in place of the last such.
    void keep_as_opened(const Path& scene, ByteView file) const;
    // Removes the oldest recent ones, down to this many and to the cap on their size.
    void prune(std::size_t most) const;
    [[nodiscard]] Path frames_folder() const { return folder_ / "frames"; }

private:
    [[nodiscard]] Path folder_of(Kind kind) const {
        return kind == Kind::recent ? folder_ / "recent" : folder_;
    }
    [[nodiscard]] Path path_of(Kind kind, const std::string& name) const;

    Path folder_;
};

}  // namespace cinder
