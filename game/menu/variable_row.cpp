#include "game/menu/variable_row.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

// Each change of a setting is written to disk, and each of a rule is announced.
constexpr Duration time_between_changes = 150ms;

std::string draw_number(Widgets& widgets, const char* label, const Listing& variable,
                        const std::string& value) {
    const auto& [least, most, unit] = variable.domain.range;
    const double usual = parse_number(variable.default_value).value_or(0);
    const int decimals = variable.domain.type == ValueType::whole_number || (most > 50 && usual >= 20) ? 0
                         : most > 20                                                                   ? 1
                                                                                                       : 2;
    // So that a usual value near one end of a wide range is not squeezed.
    const bool is_logarithmic = least >= 0 && most > 8 * std::max(usual, 1.0);
    std::string shown_unit = unit;
    std::erase(shown_unit, '%');
    double number = parse_number(value).value_or(0);
    if (!widgets.slider(label, number, least, most, fmt::format("%.{}f {}", decimals, shown_unit).c_str(),
                        is_logarithmic))
        return value;
    return fmt::to_string(number);
}

}  // namespace

std::string VariableRows::draw_control(Widgets& widgets, const Listing& variable, std::string value) {
    const char* label = variable.label.empty() ? variable.name.c_str() : variable.label.c_str();
    const Domain& domain = variable.domain;
    if (domain.is_numeric()) return draw_number(widgets, label, variable, value);
    if (domain.type == ValueType::on_or_off) {
        bool is_on = value == "true";
        return widgets.check_box(label, is_on) ? fmt::to_string(is_on) : value;
    }
    if (domain.type == ValueType::colour) {
        Rgb colour = parse_colour(value).value_or(Rgb());
        return widgets.colour_field(label, colour) ? to_text(colour) : value;
    }
    if (domain.type != ValueType::choice) {
        widgets.field(label, value, "");
        return value;
    }
    std::vector<std::string> choices = domain.choices;
    std::size_t chosen = std::ranges::find(choices, value) - choices.begin();
    if (chosen == choices.size()) choices.push_back(value);
    widgets.drop_down(label, chosen, choices);
    return choices[chosen];
}

std::optional<Statement> VariableRows::draw(Widgets& widgets, const Listing& variable) {
    const bool is_drafted = draft_.name == variable.name;
    const std::string shown = is_drafted ? draft_.value : variable.value;
    ImGui::PushID(variable.name.c_str());
    ImGui::BeginGroup();
    widgets.room_kept = 76;
    const std::string value = draw_control(widgets, variable, shown);
    const bool is_held = ImGui::IsItemActive();
    const bool is_marked = ImGui::IsItemFocused() && ImGui::GetIO().NavVisible;
    bool resets = false;
    if (variable.value != variable.default_value) {
        ImGui::SameLine();
        resets = ImGui::Button("Reset");
    }
    ImGui::EndGroup();
    ImGui::PopID();
    if (ImGui::IsItemHovered() || is_marked) help_ = fmt::format("{}: {}", variable.name, variable.details());
    if (resets) return Statement{"reset", {variable.name}};

    if (value != shown)
        draft_ = {variable.name, value, is_drafted ? draft_.sent : variable.value, draft_.sent_at};
    if (draft_.name != variable.name) return std::nullopt;
    // The interface must not change its size under the mouse.
    const bool waits_for_end = variable.domain.type == ValueType::text || variable.name == "access.scale";
    const bool has_rested = Clock::now() - draft_.sent_at > time_between_changes;
    if (!is_held && has_rested && draft_.sent == draft_.value) draft_.name.clear();
    if (draft_.sent == draft_.value || (is_held && (waits_for_end || !has_rested))) return std::nullopt;
    draft_.sent = draft_.value;
    draft_.sent_at = Clock::now();
    return Statement{variable.name, {std::string(trim(draft_.value))}};
}

}  // namespace cinder
