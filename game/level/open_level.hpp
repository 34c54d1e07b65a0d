// The level that a server has open. Unsaved work goes to a journal as it is done and before it is dropped,
// so that a script need never be asked and nothing is lost.
#pragma once

#include "game/level/journal.hpp"
#include "game/level/level_store.hpp"

namespace cinder {

class OpenLevel {
public:
    // It starts with no blocks.
    explicit OpenLevel(LevelStore store);

    [[nodiscard]] const LevelStore& store() const { return store_; }
    [[nodiscard]] const Level& level() const { return current_.level; }
    [[nodiscard]] const std::string& name() const { return current_.name; }
    [[nodiscard]] bool has_unsaved_work() const { return journal_.has_value(); }
    // Whether it came from the saved level of this name.
    [[nodiscard]] bool is_saved_as(const std::string& name) const {
        return name == current_.name && !current_.saved_version.empty();
    }
    [[nodiscard]] bool is_locked() const { return is_saved_as(name()) && store_.is_locked(name()); }
    [[nodiscard]] bool can_recover() const;

    // Call mark_changed() after changing it.
    Level& level() { return current_.level; }
    void mark_changed();
    Result<> use_kinds(const SharedKinds& kinds);

    // Whether saving under this name would replace any save but the one that this level came from.
    [[nodiscard]] bool would_replace_another(const std::string& name) const;
    // With no name, the level's own, made unique if it would replace another.
    Result<> save(const std::optional<std::string>& name, bool by_guest = false);
    // Its file is renamed too, if it has one.
    Result<> rename(const std::string& new_name);
    // Both refuse if the present level's unsaved work cannot be kept.
    Result<> replace(NamedLevel next);
    // Opens the newest unsaved work, or the newest on a level of that name; straight after that, the one
    // before it. Gives the work's age.
    Result<Duration> recover(const std::optional<std::string>& level_name = {});
    // For good. The level itself stays open.
    void discard_unsaved_work();

    Result<> keep_unsaved_work();
    // For the way out, when refusing is no help: failing the recovery folder, it tries the temporary one.
    Result<> keep_unsaved_work_anywhere();
    // Call often. Reports the failure of an earlier attempt.
    Result<> keep_unsaved_work_in_background(Time now);

private:
    [[nodiscard]] Path new_journal_path() const;
    [[nodiscard]] bool is_own_journal(const Path& path) const { return journal_ && journal_->path() == path; }
    // Under a name of our own, so that two programs never write to one journal.
    void adopt_journal(const Path& path);

    LevelStore store_;
    NamedLevel current_;
    std::optional<Journal> journal_;
    bool just_recovered_ = false;
};

}  // namespace cinder
