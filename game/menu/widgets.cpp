#include "game/menu/widgets.hpp"

#include <algorithm>

#include "game/ui/theme.hpp"

namespace cinder {

ImGuiStyle Widgets::style() {
    ImGuiStyle style;
    style.WindowPadding = {24, 20};
    style.FramePadding = {12, 8};
    style.ItemSpacing = {10, 10};
    style.CellPadding = {8, 7};
    style.WindowBorderSize = style.ChildBorderSize = style.ScrollbarRounding = 0;
    const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) style.Colors[part] = to_imgui(colour);
    };
    paint(theme::text, {ImGuiCol_Text});
    paint(faded(theme::quiet, 0.7), {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrab});
    paint({glm::vec3(theme::panel), 0.95f}, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint({0.09f, 0.085f, 0.13f, 1},
          {ImGuiCol_FrameBg, ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_TableHeaderBg});
    paint(theme::raised,
          {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_Separator});
    paint(theme::selection, {ImGuiCol_ButtonHovered, ImGuiCol_Header, ImGuiCol_TextSelectedBg});
    paint({0.55f, 0.32f, 0.14f, 1}, {ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive});
    paint(theme::accent, {ImGuiCol_PlotHistogram, ImGuiCol_CheckMark, ImGuiCol_NavHighlight});
    // Dark enough for the value to be read on it.
    paint({0.68f, 0.4f, 0.14f, 1}, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    return style;
}

void Widgets::card(const char* title, float width, const std::function<void()>& content, glm::vec2 place) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x * place.x, screen.y * place.y}, ImGuiCond_Always, {0.5f, 0.5f});
    const float shown_width = std::min(scaled(width), screen.x);
    ImGui::SetNextWindowSizeConstraints({shown_width, 0}, {shown_width, screen.y});
    ImGui::Begin(title ? title : "untitled", nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize |
                     (title ? 0 : ImGuiWindowFlags_NoBackground));
    if (title) {
        const ImVec2 corner = ImGui::GetWindowPos();
        ImGui::GetWindowDrawList()->PushClipRectFullScreen();
        ImGui::GetWindowDrawList()->AddRectFilled(corner, {corner.x + shown_width, corner.y + scaled(2)},
                                                  ImGui::GetColorU32(to_imgui(theme::accent)));
        ImGui::GetWindowDrawList()->PopClipRect();
        Gui::push_font(Gui::Text::heading);
        text(title, theme::accent);
        ImGui::PopFont();
    }
    content();
    ImGui::End();
}

void Widgets::side_panel(float width, const std::function<void()>& content) const {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    strip("side panel", {screen.x - scaled(width), 0}, {scaled(width), screen.y}, content);
}

void Widgets::strip(const char* id, ImVec2 corner, ImVec2 size, const std::function<void()>& content) const {
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(14), scaled(12)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), scaled(5)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(6)});
    Gui::push_font(Gui::Text::small);
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize);
    content();
    ImGui::End();
    ImGui::PopFont();
    ImGui::PopStyleVar(3);
}

void Widgets::columns(const std::function<void()>& left, const std::function<void()>& right) {
    if (!ImGui::BeginTable("columns", 2, ImGuiTableFlags_SizingStretchSame)) return;
    for (const auto* content : {&left, &right}) {
        ImGui::TableNextColumn();
        (*content)();
    }
    ImGui::EndTable();
}

bool Widgets::button(const char* label, Weight weight, float width) const {
    if (weight == Weight::main) {
        ImGui::PushStyleColor(ImGuiCol_Text, to_imgui({glm::vec3(theme::panel), 1}));
        ImGui::PushStyleColor(ImGuiCol_Button, to_imgui(theme::accent));
        for (const ImGuiCol part : {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
            ImGui::PushStyleColor(part, to_imgui(glm::mix(theme::accent, theme::text, 0.45f)));
    }
    const bool pressed =
        ImGui::Button(label, {width > 0 ? scaled(width) : ImGui::GetContentRegionAvail().x, scaled(42)});
    if (weight == Weight::main) ImGui::PopStyleColor(4);
    return pressed;
}

std::optional<std::size_t> Widgets::buttons(std::initializer_list<const char*> labels) const {
    const auto count = static_cast<float>(labels.size());
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x * (count - 1)) /
                        count / scaled(1);
    std::optional<std::size_t> pressed;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) ImGui::SameLine();
        if (button(labels.begin()[i], i + 1 == labels.size() ? Weight::main : Weight::plain, width))
            pressed = i;
    }
    return pressed;
}

void Widgets::lead_with(const char* label) {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(label, theme::quiet);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + scaled(label_width));
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - scaled(room_kept));
    ImGui::PushID(label);
}

bool Widgets::field(const char* label, std::string& text, const char* hint, bool is_secret) {
    std::array<char, 256> buffer{};
    text.copy(buffer.data(), buffer.size() - 1);
    lead_with(label);
    ImGui::InputTextWithHint("##field", hint, buffer.data(), buffer.size(),
                             is_secret ? ImGuiInputTextFlags_Password : 0);

    ImGui::PopID();
    text = buffer.data();
    if (!is_secret) gui_.shown(text);
    return ImGui::IsItemDeactivated() && (ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Enter)));
}

bool Widgets::choice(const char* label, std::size_t& chosen, const std::vector<std::string>& options) {
    const std::size_t before = chosen;
    lead_with(label);
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, scaled(24));
        if (ImGui::RadioButton(options[i].c_str(), i == chosen)) chosen = i;
    }
    ImGui::PopID();
    return chosen != before;
}

bool Widgets::drop_down(const char* label, std::size_t& chosen, const std::vector<std::string>& options) {
    const std::size_t before = chosen;
    lead_with(label);
    if (ImGui::BeginCombo("##options", gui_.shown(options[chosen]), ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < options.size(); ++i) {
            if (list_row(static_cast<int>(i), options[i], i == chosen)) chosen = i;
        }
        ImGui::EndCombo();
    }
    ImGui::PopID();
    return chosen != before;
}

bool Widgets::list_row(int id, const std::string& words, bool is_chosen) {
    const ImVec2 start = ImGui::GetCursorPos();
    ImGui::PushID(id);
    const bool pressed = ImGui::Selectable("##row", is_chosen, ImGuiSelectableFlags_SpanAllColumns);
    ImGui::PopID();
    ImGui::SetCursorPos(start);
    ImGui::TextUnformatted(gui_.shown(words));
    return pressed;
}

void Widgets::text(const std::string& words, Colour colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(colour));
    ImGui::TextWrapped("%s", gui_.shown(words));
    ImGui::PopStyleColor();
}

void Widgets::note(const std::string& words) {
    Gui::push_font(Gui::Text::small);
    text(words, theme::quiet);
    ImGui::PopFont();
}

void Widgets::tooltip(const std::string& words) {
    ImGui::SetTooltip("%s", gui_.shown(words));
}

void Widgets::progress(std::optional<double> share) const {
    ImGui::ProgressBar(static_cast<float>(share.value_or(0)), {ImGui::GetContentRegionAvail().x, scaled(14)},
                       "");
}

bool Widgets::slider(const char* label, double& value, double least, double most, const char* format,
                     bool is_logarithmic) {
    lead_with(label);
    const bool changed =
        ImGui::SliderScalar("##slider", ImGuiDataType_Double, &value, &least, &most, format,
                            ImGuiSliderFlags_NoInput | (is_logarithmic ? ImGuiSliderFlags_Logarithmic : 0));
    ImGui::PopID();
    return changed;
}

bool Widgets::check_box(const char* label, bool& value) {
    lead_with(label);
    const bool changed = ImGui::Checkbox("##box", &value);
    ImGui::PopID();
    return changed;
}

bool Widgets::stepper(const char* label, int& value) {
    lead_with(label);
    const bool changed = ImGui::InputInt("##number", &value, 1, 10, ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::PopID();
    return changed;
}

bool Widgets::colour_field(const char* label, Rgb& colour) {
    glm::vec3 unit = colour.unit();
    lead_with(label);
    ImGui::ColorEdit3("##colour", &unit.x, ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
    ImGui::PopID();
    return std::exchange(colour, Rgb::from_unit(unit)) != Rgb::from_unit(unit);
}

bool Widgets::colour_picker(Rgb& colour, float width) const {
    glm::vec3 unit = colour.unit();
    ImGui::SetNextItemWidth(scaled(width));
    ImGui::ColorPicker3(
        "##picker", &unit.x,
        ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoOptions);
    return std::exchange(colour, Rgb::from_unit(unit)) != Rgb::from_unit(unit);
}

bool Widgets::swatch(int id, Rgb colour) const {
    ImGui::PushID(id);
    const bool pressed = ImGui::ColorButton("##swatch", to_imgui({colour.unit(), 1}),
                                            ImGuiColorEditFlags_NoTooltip, {scaled(30), scaled(30)});
    ImGui::PopID();
    return pressed;
}

std::optional<std::size_t> Widgets::grid(const char* id, const std::vector<std::string>& labels, int per_row,
                                         std::optional<std::size_t> chosen) {
    ImGui::PushID(id);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const ImVec2 size((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(per_row) - gap - 1,
                      ImGui::GetFrameHeight());
    std::optional<std::size_t> pressed;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i % per_row != 0) ImGui::SameLine();
        ImGui::PushID(static_cast<int>(i));
        ImGui::PushStyleColor(
            ImGuiCol_Button, ImGui::GetStyleColorVec4(i == chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button));
        if (ImGui::Button("##choice", size)) pressed = i;
        ImGui::PopStyleColor();
        ImGui::PopID();
        const char* text = gui_.shown(labels[i]);
        const ImVec2 corner = ImGui::GetItemRectMin();
        const ImVec4 clip(corner.x, corner.y, corner.x + size.x, corner.y + size.y);
        ImGui::GetWindowDrawList()->AddText(
            nullptr, 0,
            {corner.x + std::max((size.x - ImGui::CalcTextSize(text).x) / 2, 0.0f),
             corner.y + ImGui::GetStyle().FramePadding.y},
            ImGui::GetColorU32(ImGuiCol_Text), text, nullptr, 0, &clip);
    }
    ImGui::PopID();
    return pressed;
}

void Widgets::tabs(const std::vector<std::string>& names, std::string& chosen) {
    const std::size_t index = std::ranges::find(names, chosen) - names.begin();
    if (const auto pressed = grid("tabs", names, static_cast<int>(names.size()), index))
        chosen = names[*pressed];
    ImGui::Separator();
    ImGui::Spacing();
}

bool Widgets::block_button(int id, Block block, bool is_chosen) {
    const float side = scaled(46);
    ImGui::PushID(id);
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetStyleColorVec4(is_chosen ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    const bool pressed = ImGui::Button("##block", {side, side});
    ImGui::PopStyleColor();
    ImGui::PopID();
    const ImVec2 corner = ImGui::GetItemRectMin();
    const float top = ImGui::GetWindowPos().y;
    if (corner.y >= top && corner.y + side <= top + ImGui::GetWindowHeight())
        icons.push_back({(glm::vec2(corner.x, corner.y) + side / 2) / scaled(1), block});
    return pressed;
}

}  // namespace cinder
