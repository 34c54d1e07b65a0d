// The level that a server has open. Unsaved work is copied to the recovery folder as it is done and
// before it is dropped, so that nothing has to ask and nothing is lost.
#pragma once

#include <future>

#include "engine/core/time.hpp"
#include "game/level/level_store.hpp"

namespace cinder {

class OpenLevel {
public:
    // It starts with no blocks.
    explicit OpenLevel(LevelStore store);

    [[nodiscard]] const LevelStore& store() const { return store_; }
    [[nodiscard]] const Level& level() const { return current_.level; }
    [[nodiscard]] const std::string& name() const { return current_.name; }
    [[nodiscard]] bool has_unsaved_work() const { return recovery_path_.has_value(); }
    [[nodiscard]] bool can_recover() const;

    // Call mark_changed() after changing it.
    Level& level() { return current_.level; }
    void mark_changed();

    // Whether saving under this name would replace any save but the one that this level came from.
    [[nodiscard]] bool would_replace_another(const std::string& name) const;
    // With no name, the level's own, made unique if it would replace another.
    Result<> save(const std::optional<std::string>& name, bool by_guest = false);
    // Both refuse if the present level's unsaved work cannot be kept.
    Result<> replace(NamedLevel next);
    // Opens the newest unsaved work; straight after that, the one before it.
    // Gives the work's age.
    Result<Duration> recover();
    // For good. The level itself stays open.
    void discard_unsaved_work();

    Result<> keep_unsaved_work();
    // For the way out, when refusing is no help: failing the recovery folder, it tries the temporary one.
    Result<> keep_unsaved_work_anywhere();
    // Call often. Reports the failure of an earlier attempt.
    Result<> keep_unsaved_work_in_background(Time now);

private:
    Result<> finish_background_copy();
    [[nodiscard]] Path new_recovery_path() const;
    [[nodiscard]] bool needs_copy() const;

    LevelStore store_;
    NamedLevel current_;
    std::optional<Path> recovery_path_;
    bool recovery_is_behind_ = false;
    bool just_recovered_ = false;
    std::future<Result<>> background_copy_;
    Time next_background_copy_;
};

}  // namespace cinder
