// The part of the menu that stands between a player and losing sight of their work.
#include "engine/core/text.hpp"
#include "game/menu/menu.hpp"
#include "game/ui/theme.hpp"

namespace cinder {

void Menu::after_saving(std::function<void()> next) {
    const Client* client = session_.client();
    if (!client || !session_.has_own_server() || !client->replica().roster.has_unsaved_work) return next();
    screen_ = SaveQuestion{std::move(next)};
}

// Asked twice, it goes: the work is in the journal.
void Menu::quit() {
    if (std::holds_alternative<SaveQuestion>(screen_)) return session_.quit();
    after_saving([this] { session_.quit(); });
}

void Menu::open_level(const LevelBrowser::Opening& opening) {
    after_saving([this, opening] {
        if (!session_.has_own_server()) return void(session_.play(opening.statement, opening.mode));
        run_({"global.mode", {opening.mode == Mode::play ? "play" : "create"}});
        run_(opening.statement);
    });
    if (std::holds_alternative<LevelBrowser>(screen_) && session_.has_own_server()) screen_ = Closed();
}

void Menu::open_file(const std::string& path) {
    if (const std::string ending = ascii_lower(Path(path).extension().string());
        ending == replay_extension || ending == scene_extension)
        return after_saving(
            [this, opening = Statement{ending == scene_extension ? "director.open" : "replay.play", {path}}] {
                run_(opening);
            });
    const Client* client = session_.client();
    client && client->is_building() ? void(screen_ = DropQuestion{path})
                                    : open_level({{"level.load", {path}}, Mode::play});
}

void Menu::draw_save_question(Widgets& widgets) {
    auto& question = std::get<SaveQuestion>(screen_);
    const std::optional<Reply> saved = question.saving ? (*question.saving)() : std::nullopt;
    if (saved && !*saved) question = {question.next, {}, saved->error()};
    std::optional<std::size_t> pressed;
    widgets.card("Save your work?", 620, [&] {
        widgets.text(
            fmt::format("{} has changes that are not saved.", session_.client()->replica().roster.level_name),
            theme::text);
        question.failure.empty()
            ? widgets.note("If you do not save them, they wait under Levels for a while.")
            : widgets.text(question.failure, theme::failure);
        pressed = widgets.buttons({"Cancel", "Don't save", "Save"});
    });
    if (pressed == 2 || ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter)))
        question.saving = pending_of(session_.console().run({"level.save"}));
    const bool goes_on = pressed == 1 || (saved && *saved);
    if (!goes_on && pressed != 0) return;
    const std::function<void()> next = std::move(question.next);
    screen_ = Closed();
    if (goes_on) next();
}

void Menu::draw_drop_question(Widgets& widgets) {
    const std::string path = std::get<DropQuestion>(screen_).path;
    std::optional<std::size_t> pressed;
    widgets.card("Open or paste?", 620, [&] {
        widgets.text(printable(Path(path).filename().string()), theme::text);
        pressed = widgets.buttons({"Cancel", "Open it", "Paste it"});
    });
    if (pressed) screen_ = Closed();
    if (pressed == 1) open_level({{"level.load", {path}}, Mode::create});
    if (pressed != 2) return;
    run_({"prefab.load", {path}});
    builder_.choose_tool(Tool::paste);
}

}  // namespace cinder
