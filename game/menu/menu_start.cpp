// The part of the menu that is seen before any game: the main buttons and the credits.
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/menu/menu.hpp"
#include "game/ui/theme.hpp"

namespace cinder {

void Menu::draw_start(Widgets& widgets) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const double reach = unrolled_share(seconds_at_start()) * screen.y;
    // Each shows as the banner passes it, but works from the first frame.
    const auto button = [&](const char* label, float width = 0,
                            Widgets::Weight weight = Widgets::Weight::plain) {
        ImGui::GetStyle().Alpha = static_cast<float>(
            std::clamp((reach - ImGui::GetCursorScreenPos().y) / widgets.scaled(60), 0.02, 1.0));
        const bool pressed = widgets.button(label, weight, width);
        if (width > 0) ImGui::SameLine();
        return pressed;
    };
    constexpr float half = 181;
    const auto draw_buttons = [&] {
        if (button("Play", 0, Widgets::Weight::main)) {
            MatchOptions against_bots = usual_match_options();
            against_bots["bots.count"] = std::to_string(5);
            session_.play({}, Mode::play, false, "", statements_for(against_bots));
        }
        if (button("Host", half)) screen_.emplace<HostScreen>(session_);
        if (button("Join")) screen_.emplace<JoinScreen>();
        if (button("Create", half)) session_.play({}, Mode::create);
        if (button("Levels")) screen_.emplace<LevelBrowser>(session_);
        if (!can_recover_) can_recover_ = session_.can_recover();
        if (can_recover_ == true && button("Take back unsaved work"))
            session_.play(Statement{"level.recover"}, Mode::create);
        if (button("Replays", half)) screen_.emplace<ReplayBrowser>(session_);
        if (button("Settings")) screen_.emplace<SettingsScreen>(session_, run_);
        if (button("Credits", half))
            screen_ = Credits{read_text_file(shipped_folder() / "assets" / "credits.txt")};
        if (button("Quit")) session_.quit();
        ImGui::Spacing();
        draw_name(widgets);
        ImGui::GetStyle().Alpha = 1;
    };
    widgets.card(nullptr, 420, draw_buttons, {std::max(banner_middle, widgets.scaled(210) / screen.x), 0.6});
}

void Menu::draw_name(Widgets& widgets) {
    std::string name = name_being_typed_.value_or(session_.player_name());
    widgets.field("Name", name, "");
    const bool typing = ImGui::IsItemActive();
    const std::string fitted(trim(printable(name, longest_player_name)));
    if (name_being_typed_ && !typing && !fitted.empty() && fitted != session_.player_name())
        run_({"player.name", {fitted}});
    name_being_typed_ = typing ? std::optional(name) : std::nullopt;
}

bool Menu::draw_credits(Widgets& widgets) {
    const Result<std::string>& text = std::get<Credits>(screen_).text;
    bool stays = true;
    widgets.card("Credits", 860, [&] {
        ImGui::BeginChild("credits", {0, widgets.list_height(480, 190)}, false,
                          ImGuiWindowFlags_NoBackground);
        Gui::push_font(Gui::Text::small);
        for (const std::string& line : split_lines(text ? *text : text.error())) {
            const std::vector<std::string> cells = split(line, '|');
            for (std::size_t i = 0; i < cells.size(); ++i) {
                if (i > 0) ImGui::SameLine(widgets.scaled(i == 1 ? 200 : 600));
                widgets.text(std::string(trim(cells[i])), cells.size() == 1 ? theme::accent
                                                          : i == 0          ? theme::text
                                                                            : theme::quiet);
            }
        }
        ImGui::PopFont();
        ImGui::EndChild();
        stays = !widgets.button("Back");
    });
    return stays;
}

}  // namespace cinder
