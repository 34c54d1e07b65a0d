#include "game/level/open_level.hpp"

#include <algorithm>

namespace cinder {

OpenLevel::OpenLevel(LevelStore store) : store_(std::move(store)), current_{{World(store_.kinds())}} {}

bool OpenLevel::can_recover() const {
    return !std::ranges::all_of(list_files(store_.recovery_folder(), journal_extension),
                                [this](const Path& path) { return is_own_journal(path); });
}

Result<> OpenLevel::use_kinds(const SharedKinds& kinds) {
    CINDER_TRY(current_.level.world.use_kinds(kinds));
    store_.use_kinds(kinds);
    return {};
}

void OpenLevel::mark_changed() {
    just_recovered_ = false;
    if (!journal_) journal_.emplace(new_journal_path());
    journal_->mark_behind();
}

Path OpenLevel::new_journal_path() const {
    return JournalName{name(), current_.saved_version}.new_path_in(store_.recovery_folder());
}

void OpenLevel::adopt_journal(const Path& path) {
    const Path own = new_journal_path();
    move_file(path, own);  // If it is missing, it is written afresh.
    journal_.emplace(own);
}

bool OpenLevel::would_replace_another(const std::string& name) const {
    return check_level_name(name) && store_.is_saved(name) &&
           (name != current_.name || store_.version_of(name) != current_.saved_version);
}

Result<> OpenLevel::save(const std::optional<std::string>& name, bool by_guest) {
    const bool has_own_file = store_.is_saved(current_.name) && !would_replace_another(current_.name) &&
                              !(is_locked() && has_unsaved_work());
    const std::string target = name && !by_guest ? *name
                               : has_own_file    ? current_.name
                                                 : store_.unused_name(current_.name, !by_guest);
    CINDER_TRY(store_.save(target, level(), by_guest));
    current_.name = target;
    current_.saved_version = store_.version_of(target);
    discard_unsaved_work();
    return {};
}

Result<> OpenLevel::rename(const std::string& new_name) {
    CINDER_TRY(check_level_name(new_name));
    if (new_name == name()) return {};
    if (store_.is_saved(new_name)) return fail("there is a level named {} already", new_name);
    CINDER_TRY(keep_unsaved_work());
    if (is_saved_as(name()) && store_.is_saved(name())) CINDER_TRY(store_.rename(name(), new_name));
    current_.name = new_name;
    if (journal_) adopt_journal(journal_->path());
    return {};
}

void OpenLevel::discard_unsaved_work() {
    if (journal_) journal_->discard();
    journal_.reset();
}

Result<> OpenLevel::replace(NamedLevel next) {
    CINDER_TRY(keep_unsaved_work());
    current_ = std::move(next);
    journal_.reset();
    just_recovered_ = false;
    return {};
}

Result<Duration> OpenLevel::recover(const std::optional<std::string>& level_name) {
    std::vector<Path> paths = newest_first(store_.recovery_folder(), journal_extension);
    if (just_recovered_ && journal_) std::ranges::rotate(paths, std::ranges::find(paths, journal_->path()));
    std::erase_if(paths, [&](const Path& path) {
        return is_own_journal(path) || (level_name && level_name != JournalName::of(path).level &&
                                        level_name != path.filename().string());
    });
    Result<Level> level = fail("there is no other unsaved work to take back");
    auto path = paths.begin();
    while (path != paths.end() && !(level = store_.read(*path))) ++path;
    CINDER_TRY(level);

    const auto [name, saved_version] = JournalName::of(*path);
    CINDER_TRY(replace(
        {std::move(*level), check_level_name(name) ? name : std::string(new_level_name), saved_version}));
    just_recovered_ = true;
    adopt_journal(*path);
    return age_of(journal_->path());
}

Result<> OpenLevel::keep_unsaved_work() {
    return journal_ ? journal_->keep(level()) : Result<>();
}

Result<> OpenLevel::keep_unsaved_work_anywhere() {
    const Result<> kept = keep_unsaved_work();
    if (kept) return {};
    std::error_code then_the_working_folder;
    const Path spare = std::filesystem::temp_directory_path(then_the_working_folder) /
                       new_journal_path().filename().replace_extension(level_extension);
    return write_level_file(spare, level()) ? fail("{}; it is in {} instead", kept.error(), spare.string())
                                            : kept;
}

Result<> OpenLevel::keep_unsaved_work_in_background(Time now) {
    return journal_ ? journal_->keep_in_background([this] { return level(); }, now) : Result<>();
}

}  // namespace cinder
