#include "game/level/open_level.hpp"

#include <algorithm>

#include "engine/core/crypto.hpp"
#include "engine/core/workers.hpp"
#include "game/level/level_file.hpp"

namespace cinder {
namespace {

constexpr Duration recovery_interval = 1s;
constexpr Duration recovery_retry_interval = 30s;
constexpr std::size_t recoveries_kept = 50;

Result<> write_recovery(const Path& path, const Level& level) {
    const auto written = write_level(path, level);
    if (!written) return fail("unsaved work cannot be kept: {}", written.error());
    for (auto paths = newest_first(path.parent_path(), level_extension); paths.size() > recoveries_kept;
         paths.pop_back())
        discard_file(paths.back());
    return {};
}

}  // namespace

OpenLevel::OpenLevel(LevelStore store) : store_(std::move(store)), current_{{World(store_.kinds())}} {}

bool OpenLevel::can_recover() const {
    return std::ranges::any_of(list_files(store_.recovery_folder(), level_extension),
                               [this](const Path& path) { return path != recovery_path_; });
}

void OpenLevel::mark_changed() {
    recovery_is_behind_ = true;
    just_recovered_ = false;
    if (!recovery_path_) recovery_path_ = new_recovery_path();
}

// NAME.RANDOM-VERSION.cblevel
Path OpenLevel::new_recovery_path() const {
    return store_.recovery_folder() / fmt::format("{}.{}-{}{}", name(), to_hex(random_secret()).substr(0, 8),
                                                  current_.saved_version, level_extension);
}

// Another program with the same data folder may have taken the copy.
bool OpenLevel::needs_copy() const {
    return recovery_path_ && (recovery_is_behind_ || !file_exists(*recovery_path_));
}

bool OpenLevel::would_replace_another(const std::string& name) const {
    return check_level_name(name) && store_.is_saved(name) &&
           (name != current_.name || store_.version_of(name) != current_.saved_version);
}

Result<> OpenLevel::save(const std::optional<std::string>& name, bool by_guest) {
    const bool has_own_file = store_.is_saved(current_.name) && !would_replace_another(current_.name);
    const std::string target = name && !by_guest ? *name
                               : has_own_file    ? current_.name
                                                 : store_.unused_name(current_.name, !by_guest);
    CINDER_TRY(store_.save(target, level(), by_guest));
    current_.name = target;
    current_.saved_version = store_.version_of(target);
    discard_unsaved_work();
    return {};
}

void OpenLevel::discard_unsaved_work() {
    finish_background_copy();  // Its failure no longer matters.
    if (recovery_path_) discard_file(*recovery_path_);
    recovery_path_.reset();
}

Result<> OpenLevel::replace(NamedLevel next) {
    CINDER_TRY(keep_unsaved_work());
    current_ = std::move(next);
    recovery_path_.reset();
    just_recovered_ = false;
    return {};
}

Result<Duration> OpenLevel::recover() {
    std::vector<Path> paths = newest_first(store_.recovery_folder(), level_extension);
    if (just_recovered_) std::ranges::rotate(paths, std::ranges::find(paths, recovery_path_));
    std::erase(paths, recovery_path_);
    Result<Level> level = fail("there is no other unsaved work to take back");
    auto path = paths.begin();
    while (path != paths.end() && !(level = store_.read(*path))) ++path;
    CINDER_TRY(level);

    const std::string mark = path->stem().extension().string();
    CINDER_TRY(replace({std::move(*level), path->stem().stem().string(), mark.substr(mark.find('-') + 1)}));
    just_recovered_ = true;
    // Under a name of our own, so that two programs never write to one copy.
    recovery_path_ = new_recovery_path();
    std::error_code written_afresh_if_missing;
    std::filesystem::rename(*path, *recovery_path_, written_afresh_if_missing);
    const auto written = last_write_time(*recovery_path_, written_afresh_if_missing);
    return written_afresh_if_missing ? Duration() : std::filesystem::file_time_type::clock::now() - written;
}

Result<> OpenLevel::keep_unsaved_work_anywhere() {
    const Result<> kept = keep_unsaved_work();
    if (kept) return {};
    std::error_code then_the_working_folder;
    const Path spare =
        std::filesystem::temp_directory_path(then_the_working_folder) / new_recovery_path().filename();
    return write_level(spare, level()) ? fail("{}; it is in {} instead", kept.error(), spare.string()) : kept;
}

Result<> OpenLevel::keep_unsaved_work() {
    finish_background_copy();  // If it failed, this is the next try.
    if (!needs_copy()) return {};
    CINDER_TRY(write_recovery(*recovery_path_, level()));
    recovery_is_behind_ = false;
    return {};
}

Result<> OpenLevel::keep_unsaved_work_in_background(Time now) {
    if (background_copy_.valid()) {
        if (!is_ready(background_copy_)) return {};
        auto finished = finish_background_copy();
        if (!finished) next_background_copy_ = now + recovery_retry_interval;
        return finished;
    }
    if (now < next_background_copy_ || !needs_copy()) return {};
    recovery_is_behind_ = false;
    next_background_copy_ = now + recovery_interval;
    background_copy_ = std::async(std::launch::async, write_recovery, *recovery_path_, level());
    return {};
}

Result<> OpenLevel::finish_background_copy() {
    Result<> finished = background_copy_.valid() ? background_copy_.get() : Result<>();
    recovery_is_behind_ |= !finished;
    return finished;
}

}  // namespace cinder
