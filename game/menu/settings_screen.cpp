#include "game/menu/settings_screen.hpp"

#include "engine/core/text.hpp"

namespace cinder {
namespace {

// A variable belongs by the part of its name before the first dot.
struct Group {
    std::string name;
    std::string_view prefixes;

    [[nodiscard]] bool holds(const std::string& variable) const {
        return std::ranges::count(split(prefixes, ' '), variable.substr(0, variable.find('.'))) > 0;
    }
};

const std::array pages = {Group{"Picture", "render particles show"},
                          Group{"Sound", "sound"},
                          Group{"Controls", "mouse pad"},
                          Group{"Keys"},
                          Group{"Player", "player solo replay menu hints build"},
                          Group{"Access", "access"}};
// The last takes all that the others do not.
const std::array rule_groups = {Group{"Moving", "char stamina"}, Group{"Match", "match sim global"},
                                Group{"Bots", "bots"}, Group{"Light", "light"}, Group{"Weapons"}};

template <std::size_t Count>
std::vector<std::string> names_of(const std::array<Group, Count>& groups) {
    std::vector<std::string> names(Count);
    std::ranges::transform(groups, names.begin(), &Group::name);
    return names;
}

}  // namespace

SettingsScreen::SettingsScreen(Session& session, const std::function<void(const Statement&)>& run,
                               std::string page)
    : session_(session),
      run_(run),
      page_(std::move(page)),
      keys_(session.bindings(), session.key_context(), run) {}

bool SettingsScreen::draw(Widgets& widgets) {
    std::vector<std::string> tabs = names_of(pages);
    if (session_.online()) tabs.emplace_back("Rules");
    if (std::ranges::count(tabs, page_) == 0) page_ = tabs.front();
    bool stays = true;
    widgets.label_width = 220;
    widgets.card("Settings", 780, [&] {
        const std::string page_before = page_;
        widgets.tabs(tabs, page_);
        if (page_ != page_before) rows_ = {};
        Gui::push_font(Gui::Text::small);
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {widgets.scaled(10), widgets.scaled(5)});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {widgets.scaled(8), widgets.scaled(6)});
        const float bottom = ImGui::GetCursorPosY() + widgets.list_height(410, 280);
        if (page_ == "Keys") keys_.draw_heading(widgets);
        if (page_ == "Rules") draw_rules_heading(widgets);
        ImGui::BeginChild((page_ + std::to_string(rule_group_)).c_str(), {0, bottom - ImGui::GetCursorPosY()},
                          false, ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NavFlattened);
        page_ == "Keys"    ? keys_.draw_rows(widgets)
        : page_ == "Rules" ? draw_rules(widgets)
                           : draw_settings(widgets);
        ImGui::EndChild();
        ImGui::BeginChild(
            "remark", {0, widgets.scaled(54)}, false,
            ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollbar);
        page_ == "Keys" ? keys_.draw_remark(widgets) : widgets.note(rows_.help());
        ImGui::EndChild();
        ImGui::PopStyleVar(2);
        ImGui::PopFont();
        stays = !widgets.button("Back");
    });
    return stays;
}

void SettingsScreen::draw_row(Widgets& widgets, const Listing& variable) {
    if (const auto change = rows_.draw(widgets, variable)) run_(*change);
}

void SettingsScreen::draw_settings(Widgets& widgets) {
    const Group& page = *std::ranges::find(pages, page_, &Group::name);
    for (const Variable& variable : session_.console().variables()) {
        if (!variable.label.empty() && page.holds(variable.name)) draw_row(widgets, variable.listing());
    }
}

void SettingsScreen::draw_rules_heading(Widgets& widgets) {
    rule_group_ =
        widgets.grid("groups", names_of(rule_groups), rule_groups.size(), rule_group_).value_or(rule_group_);
    if (!session_.client()->is_admin()) return widgets.note("Only the host can change these.");
    widgets.room_kept = 190;
    if (widgets.field("Save as a preset", preset_name_, "a name, and Enter"))
        run_({"preset.save", {std::string(trim(std::exchange(preset_name_, "")))}});
    ImGui::SameLine();
    if (widgets.grid("tweaks", {"Drop all tweaks"}, 1)) run_({"reset", {"all"}});
}

void SettingsScreen::draw_rules(Widgets& widgets) {
    ImGui::BeginDisabled(!session_.client()->is_admin());
    for (const Listing& rule : session_.client()->replica().listings) {
        const Group* group = std::find_if(rule_groups.begin(), rule_groups.end() - 1,
                                          [&](const Group& other) { return other.holds(rule.name); });
        if (rule.scope == Scope::rule && group == &rule_groups[rule_group_]) draw_row(widgets, rule);
    }
    ImGui::EndDisabled();
}

}  // namespace cinder
