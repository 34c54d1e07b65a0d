// Unsaved work on disk: the whole level once, and then what changed, four times a second.
#pragma once

#include <future>

#include "engine/core/time.hpp"
#include "game/level/level.hpp"

namespace cinder {

constexpr std::string_view journal_extension = ".journal";

// A journal's file is called NAME.RANDOM-VERSION.journal.
struct JournalName {
    std::string level;
    std::string saved_version;  // Of the saved level that the work started from, if any.

    static constexpr std::string_view guests_version = "guest";

    static JournalName of(const Path& path);
    [[nodiscard]] bool is_a_guests() const { return saved_version == guests_version; }
    [[nodiscard]] Path new_path_in(const Path& folder) const;
};

// As far as its records are whole.
Result<Level> read_journal(ByteView file, const SharedKinds& kinds);

class Journal {
public:
    explicit Journal(Path path) : path_(std::move(path)) {}

    [[nodiscard]] const Path& path() const { return path_; }
    void mark_behind() { is_behind_ = true; }

    Result<> keep(const Level& level);
    // Call often. Reports the failure of an earlier attempt, once for each spell of failures.
    Result<> keep_in_background(const std::function<Level()>& level, Time now);
    void discard();

private:
    struct OnDisk {
        Level level;
        std::size_t room_left_bytes = 0;  // After which it starts afresh, so that it stays quick to read.
    };

    static Result<OnDisk> catch_up(const Path& path, const std::optional<OnDisk>& on_disk,
                                   const Level& level);
    Result<> note(Result<OnDisk> outcome);
    [[nodiscard]] bool needs_writing() const;

    Path path_;
    std::optional<OnDisk> on_disk_;
    bool is_behind_ = false;
    bool is_failing_ = false;
    std::future<Result<OnDisk>> writing_;
    Time next_write_;
};

}  // namespace cinder
