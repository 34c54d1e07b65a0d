#include "game/ui/panels.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

using KeyHelp = std::pair<const char*, const char*>;

constexpr std::array playing_keys = {
    KeyHelp{"W A S D, Space", "move, jump"},
    KeyHelp{"Shift, Ctrl", "sprint, crouch"},
    KeyHelp{"Left, right", "fire, second fire"},
    KeyHelp{"1 to 4, wheel", "weapon"},
    KeyHelp{"Q, E, R", "flare, smoke, cover"},
    KeyHelp{"F, G", "punch, guard"},
    KeyHelp{"K", "give up if stuck"},
    KeyHelp{"Tab", "scores"},
    KeyHelp{"F2", "creation mode"},
};
constexpr std::array building_keys = {
    KeyHelp{"W A S D", "fly"},
    KeyHelp{"Space, Shift", "up, down"},
    KeyHelp{"Left button", "remove"},
    KeyHelp{"Right button", "place"},
    KeyHelp{"Middle button", "pick"},
    KeyHelp{"1 to 0, wheel", "choose a block"},
    KeyHelp{"Q, E", "change tab"},
    KeyHelp{"Ctrl+S", "save"},
    KeyHelp{"F2", "play"},
};
constexpr std::array general_keys = {
    KeyHelp{"T, Y", "chat, team chat"}, KeyHelp{"F1 or `", "console"}, KeyHelp{"F11", "full screen"},
    KeyHelp{"F12", "screenshot"},       KeyHelp{"Ctrl+Q", "quit"},
};

}  // namespace

void draw_hotbar(Canvas& canvas, const Hotbar& hotbar, const BlockKinds& kinds) {
    constexpr float slot_side = 50;
    constexpr float header_height = 44;
    constexpr float width = 68;
    const float height = header_height + slot_side * Hotbar::slots_per_tab + 6;
    const Rect bar{{14, std::round((canvas.size().y - height) / 2)}, {width, height}};
    const Hotbar::Tab& tab = hotbar.tabs()[hotbar.tab()];
    const auto slot_centre = [&](int slot) {
        return glm::vec2(bar.centre().x,
                         bar.corner.y + header_height + slot_side * (static_cast<float>(slot) + 0.5f));
    };

    theme::draw_card(canvas, bar);
    for (int i = 0; i < Hotbar::tab_count; ++i) {
        const glm::vec2 centre(bar.centre().x + 10 * static_cast<float>(i - 1), bar.corner.y + 34);
        canvas.fill(Rect::centred(centre, {6, 6}),
                    i == hotbar.tab() ? theme::accent : faded(theme::quiet, 0.5));
    }
    const Rect chosen = Rect::centred(slot_centre(hotbar.slot()), {width - 4, slot_side});
    canvas.fill(chosen, theme::raised);
    canvas.outline(chosen, 2, theme::accent);
    for (int slot = 0; slot < Hotbar::slots_per_tab; ++slot) {
        canvas.block(slot_centre(slot) + glm::vec2(5, 0), slot == hotbar.slot() ? 22 : 19, tab.slots[slot]);
    }

    canvas.text({bar.centre().x, bar.corner.y + 16}, tab.name, {14, theme::text, Align::centre});
    canvas.text(bar.corner + glm::vec2(7, 34), "Q", {11, theme::quiet});
    canvas.text(bar.corner + glm::vec2(width - 7, 34), "E", {11, theme::quiet, Align::right});
    for (int slot = 0; slot < Hotbar::slots_per_tab; ++slot) {
        canvas.text({bar.corner.x + 7, slot_centre(slot).y - 13}, std::to_string((slot + 1) % 10),
                    {11, theme::quiet});
    }
    const Block held = hotbar.held();
    const std::string tint = held.tint() == kinds[held].default_tint ? "" : to_text(held.tint());
    canvas.text({bar.corner.x + width + 10, chosen.centre().y}, fmt::format("{} {}", kinds[held].name, tint),
                {15, theme::text, Align::left, true});
}

void draw_key_card(Canvas& canvas, Mode mode) {
    constexpr float row_height = 26;
    const std::span<const KeyHelp> mode_keys =
        mode == Mode::play ? std::span<const KeyHelp>(playing_keys) : building_keys;
    std::vector<KeyHelp> keys(mode_keys.begin(), mode_keys.end());
    keys.insert(keys.end(), general_keys.begin(), general_keys.end());

    const Rect card = Rect::centred(canvas.size() / 2.0f + glm::vec2(230, 0),
                                    {400, 30 + row_height * static_cast<float>(keys.size())});
    const float middle = card.centre().x;
    theme::draw_card(canvas, card);
    float y = card.corner.y + 28;
    for (const auto& [key, action] : keys) {
        canvas.text({middle - 10, y}, key, {15, theme::text, Align::right});
        canvas.text({middle + 10, y}, action, {15, theme::quiet});
        y += row_height;
    }
}

void draw_backdrop(Canvas& canvas, std::string_view message) {
    canvas.gradient({{0, 0}, canvas.size()}, {0.04f, 0.04f, 0.08f, 1}, {0.16f, 0.07f, 0.08f, 1});
    canvas.text(canvas.size() / 2.0f, message, {18, theme::quiet, Align::centre});
}

void draw_title(Canvas& canvas, const Hotbar& blocks) {
    canvas.text(canvas.size() * glm::vec2(0.27f, 0.22f), "CINDERBLOCK",
                {56, theme::accent, Align::centre, true});
    canvas.text(canvas.size() * glm::vec2(0.27f, 0.22f) + glm::vec2(0, 48), "Build a room. Fight in it.",
                {16, theme::quiet, Align::centre});

    // The corner of a room, drawn from the back. A letter is a slot of the hotbar: a-j, k-t and A-J are its
    // tabs.
    constexpr std::array<std::array<std::string_view, 6>, 5> layers = {{
        {"cccccc", "ceeeee", "ceeeee", "ceeeee", "ceeepe", "ceeeee"},
        {"ibb.bi", "bo....", "b.....", "b.....", "b.....", "i....J"},
        {"ibb.bi", "b.....", "j.....", "j.....", "b.....", "i....."},
        {"iAbbbG", "b.....", "b.....", "b.....", "b.....", "A....."},
        {"III...", "I.....", "I.....", "......", "......", "......"},
    }};
    constexpr float radius = 40;
    for (const glm::ivec3 cell : Box{{0, 0, 0}, {6, layers.size(), 6}}) {
        const char letter = layers[cell.y][cell.z][cell.x];
        if (letter == '.') continue;
        const int number = letter >= 'a' ? letter - 'a' : 2 * Hotbar::slots_per_tab + letter - 'A';
        const glm::vec2 offset(0.866f * static_cast<float>(cell.x - cell.z),
                               0.5f * static_cast<float>(cell.x + cell.z) - static_cast<float>(cell.y));
        canvas.block(canvas.size() * glm::vec2(0.72f, 0.48f) + offset * radius, radius,
                     blocks.tabs()[number / Hotbar::slots_per_tab].slots[number % Hotbar::slots_per_tab]);
    }
}

}  // namespace cinder
