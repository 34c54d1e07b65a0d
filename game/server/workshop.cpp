#include "game/server/workshop.hpp"

namespace cinder {

Result<> Workshop::check_unlocked() const {
    if (!open_.is_locked()) return {};
    return fail("{} is locked; unlock it, or save it under another name", open_.name());
}

Reply Workshop::work(BuilderId builder, const std::function<Reply(Site&)>& work) {
    const Level& level = open_.level();
    Site site{level.world, level.entities, std::max(next_id(level.entities), history_.unused_id()),
              desk(builder)};
    Reply reply = work(site);
    CINDER_TRY(reply);
    CINDER_TRY(perform(builder, site.change));
    const Desk& before = desk(builder);
    const bool drops_loads = !site.change.is_empty() || site.desk.selection != before.selection ||
                             site.desk.symmetry != before.symmetry;
    if (drops_loads && !site.change.moves_selection) site.desk.loads.reset();
    desk(builder) = std::move(site.desk);
    return reply;
}

Result<> Workshop::perform(BuilderId builder, const Change& change) {
    if (change.is_empty()) return {};
    CINDER_TRY(check_unlocked());
    Stroke& stroke = builders_[builder].stroke;
    CINDER_TRY(history_.perform(builder, change, open_.level(), stroke == Stroke::drawing));
    if (stroke == Stroke::begun) stroke = Stroke::drawing;
    changed_(change);
    return {};
}

Reply Workshop::retrace(BuilderId builder, Result<Change> (History::*step)(BuilderId, Level&),
                        std::string_view verb) {
    CINDER_TRY(check_unlocked());
    if (Stroke& stroke = builders_[builder].stroke; stroke == Stroke::drawing) stroke = Stroke::begun;
    const auto change = (history_.*step)(builder, open_.level());
    CINDER_TRY(change);
    changed_(*change);
    desk(builder).loads.reset();
    if (const auto& moved = change->moves_selection)
        desk(builder).selection = step == &History::undo ? moved->first : moved->second;
    if (!change->blocks.empty()) return fmt::format("{} {}", verb, count_of_blocks(change->blocks));
    return fmt::format("{} {}", verb,
                       change->settings.empty() ? "a change of entities" : change->settings.begin()->first);
}

Reply Workshop::undo(BuilderId builder) {
    return retrace(builder, &History::undo, "undid");
}

Reply Workshop::redo(BuilderId builder) {
    return retrace(builder, &History::redo, "redid");
}

void Workshop::set_stroke(BuilderId builder, bool is_open) {
    builders_[builder].stroke = is_open ? Stroke::begun : Stroke::none;
}

void Workshop::level_replaced() {
    history_ = History();
    for (auto& [id, builder] : builders_) builder = {{.clipboard = builder.desk.clipboard}};
}

}  // namespace cinder
