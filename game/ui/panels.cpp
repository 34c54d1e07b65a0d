#include "game/ui/panels.hpp"

#include <algorithm>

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
    KeyHelp{"Space, Shift; - =", "up, down; speed"},
    KeyHelp{"Left, right, middle", "remove, place, pick"},
    KeyHelp{"1 to 0; Q, E", "block; its tab"},
    KeyHelp{"F, V; B", "tools; Block"},
    KeyHelp{"Tab", "blocks, level, more"},
    KeyHelp{"G, H", "walk, try weapons"},
    KeyHelp{"L, M, I", "light, mirror, colour"},
    KeyHelp{"Ctrl+Z, Y, S", "undo, redo, save"},
    KeyHelp{"Ctrl+C, X, V", "copy, cut, paste"},
    KeyHelp{"F2", "play"},
};
constexpr std::array general_keys = {
    KeyHelp{"T, Y", "chat, team chat"}, KeyHelp{"F1 or `", "console"}, KeyHelp{"F11", "full screen"},
    KeyHelp{"F12", "screenshot"},       KeyHelp{"Ctrl+Q", "quit"},
};

}  // namespace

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
