#include "game/apps/guest_copy.hpp"

#include "game/level/level_store.hpp"

namespace cinder {

Result<> GuestCopy::follow(const OnlineClient& client, Time now) {
    const Replica& replica = client.replica();
    if (client.is_between_levels()) return {};
    if (std::exchange(world_, replica.world_number) != replica.world_number) CINDER_TRY(leave());
    if (!journal_ && client.has_asked_to_edit() && replica.roster.has_unsaved_work) {
        const std::string& name = replica.roster.level_name;
        journal_.emplace(JournalName{check_level_name(name) ? name : std::string(new_level_name),
                                     std::string(JournalName::guests_version)}
                             .new_path_in(folder_));
    }
    if (!journal_) return {};
    is_saved_by_host_ = !replica.roster.has_unsaved_work;
    if (std::exchange(version_, replica.level_version) != replica.level_version || !level_) {
        level_ = replica.level();
        journal_->mark_behind();
    }
    return journal_->keep_in_background([this] { return level_.value(); }, now);
}

Result<> GuestCopy::leave() {
    if (journal_ && is_saved_by_host_) std::exchange(journal_, std::nullopt)->discard();
    return finish().map([](const auto&) {});
}

Result<std::optional<Path>> GuestCopy::finish() {
    std::optional<Journal> journal = std::exchange(journal_, std::nullopt);
    const std::optional<Level> level = std::exchange(level_, std::nullopt);
    if (!journal || !level) return std::nullopt;
    return journal->keep(*level).map([&] { return std::optional(journal->path()); });
}

}  // namespace cinder
