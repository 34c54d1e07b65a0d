#include "game/menu/keys_page.hpp"

#include <set>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "game/ui/hud_style.hpp"

namespace cinder {

void KeysPage::free(const Slot& slot) const {
    for (const std::string& key : bindings_.keys_for(context_, slot.line, slot.on_gamepad))
        run_({bind_command_for(context_), {key, ""}});
}

void KeysPage::take_key(const std::optional<std::string>& key) {
    if (!wanted_ || (key && is_on_gamepad(*key) != wanted_->on_gamepad)) return;
    const Slot slot = std::exchange(wanted_, std::nullopt).value();
    if (!key) return;
    ignores_click_ = true;
    const std::string old = bindings_.line_of(context_, *key);
    free(slot);
    run_({bind_command_for(context_), {*key, slot.line}});
    if (old.empty() || old == slot.line) return;
    const bool has_another = !bindings_.keys_for(context_, old, slot.on_gamepad).empty();
    conflict_ = fmt::format("{} was taken from \"{}\"{}.", key_label(*key),
                            action_of(old) ? action_of(old)->label : printable(old, 40),
                            has_another ? "" : ", which now has no key");
}

void KeysPage::draw_heading(Widgets& widgets) {
    const auto pressed = widgets.grid(
        "contexts",
        {"Playing", "Building", "Watching", asks_to_reset_ ? "Yes, reset them" : "Reset all keys"}, 4,
        static_cast<std::size_t>(context_));
    if (!pressed) return;
    const bool resets = *pressed == key_contexts.size();
    if (!resets) context_ = key_contexts[*pressed];
    if (resets && asks_to_reset_) run_({"bind.reset"});
    asks_to_reset_ = resets && !asks_to_reset_;
    wanted_.reset();
    conflict_ = asks_to_reset_ ? "This drops every key that you have bound, in all three lists." : "";
}

void KeysPage::draw_rows(Widgets& widgets) {
    std::set<std::string> other_lines;
    for (const auto& [key, line] : bindings_.in(context_)) other_lines.insert(line);
    for (const Action& action : actions()) {
        const std::string& usual_keys = action.keys_in(context_);
        if (other_lines.erase(action.line) > 0 || !usual_keys.empty())
            draw_row(widgets, action.label, action.line, !is_on_gamepad(usual_keys));
    }
    for (const std::string& line : other_lines) draw_row(widgets, printable(line, 24), line, false);
    ignores_click_ = ignores_click_ && (ImGui::IsAnyMouseDown() || ImGui::IsMouseReleased(0));
}

void KeysPage::draw_row(Widgets& widgets, const std::string& label, const std::string& line, bool needs_key) {
    const std::array slots = {Slot{line, false}, Slot{line, true}};
    std::vector<std::string> cells;
    for (const Slot& slot : slots) {
        std::vector<std::string> keys = bindings_.keys_for(context_, line, slot.on_gamepad);
        std::ranges::transform(keys, keys.begin(), key_label);
        cells.push_back(wanted_ == slot ? "press one"
                        : keys.empty()  ? "-"
                                        : fmt::to_string(fmt::join(keys, ", ")));
    }
    cells.emplace_back("Clear");
    ImGui::PushID(line.c_str());
    ImGui::AlignTextToFramePadding();
    widgets.text(label, needs_key && cells.front() == "-" ? theme::failure : theme::quiet);
    ImGui::SameLine(widgets.scaled(widgets.label_width));
    const auto pressed = widgets.grid(
        "keys", cells, 3,
        wanted_ && wanted_->line == line ? std::optional<std::size_t>(wanted_->on_gamepad) : std::nullopt);
    ImGui::PopID();
    if (!pressed || ignores_click_) return;
    asks_to_reset_ = false;
    conflict_.clear();
    *pressed < slots.size() ? void(wanted_ = slots[*pressed])
                            : void(std::ranges::for_each(slots, [this](const Slot& slot) { free(slot); }));
}

void KeysPage::draw_remark(Widgets& widgets) const {
    if (!conflict_.empty()) return widgets.text(conflict_, theme::failure);
    widgets.note(!wanted_ ? "The first column is for keyboard and mouse, and the second for a gamepad."
                 : wanted_->on_gamepad
                     ? "Press a button on the gamepad. Start or Esc leaves it as it is."
                     : "Press a key or a mouse button, or turn the wheel. Esc leaves it as it is.");
}

}  // namespace cinder
