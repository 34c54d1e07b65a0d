#include "game/ui/panels.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

using KeyHelp = std::pair<const char*, const char*>;

constexpr std::array playing_keys = {
    KeyHelp{"{+forward} {+left} {+back} {+right}", "move"},
    KeyHelp{"{+jump}", "jump"},
    KeyHelp{"{+sprint; +descend}, {+crouch}", "sprint, crouch"},
    KeyHelp{"{+fire}", "fire"},
    KeyHelp{"{+fire2}", "second fire"},
    KeyHelp{"{slot next}", "next weapon"},
    KeyHelp{"{+flare}, {+smoke}", "flare, smoke"},
    KeyHelp{"{+cover}", "cover block"},
    KeyHelp{"{+punch}, {+guard}", "punch, guard"},
    KeyHelp{"{+giveup}", "give up if stuck"},
    KeyHelp{"{+scores}", "scores"},
};
constexpr std::array building_keys = {
    KeyHelp{"{+forward} {+left} {+back} {+right}", "fly"},
    KeyHelp{"{+jump}, {+sprint; +descend}", "up, down"},
    KeyHelp{"{build.speed -= 1} {build.speed += 1}", "slower, faster"},
    KeyHelp{"{+place}", "place"},
    KeyHelp{"{+remove}", "remove"},
    KeyHelp{"{build.pick}, {build.pick colour}", "pick block, colour"},
    KeyHelp{"{build.tool next}, {build.tool previous}", "tools"},
    KeyHelp{"{build.panel}", "blocks and more"},
    KeyHelp{"{edit.walk}, {build.try}", "walk, try weapons"},
    KeyHelp{"{toggle build.light}, {build.mirror}", "work light, mirror"},
    KeyHelp{"Ctrl+Z, Y, S", "undo, redo, save"},
    KeyHelp{"Ctrl+C, X, V", "copy, cut, paste"},
};
constexpr std::array general_keys = {
    KeyHelp{"{global.switch}", "play or build"},
    KeyHelp{"{chat}, {chat team}", "chat, team chat"},
    KeyHelp{"{console}", "console"},
    KeyHelp{"{toggle render.fullscreen}", "full screen"},
    KeyHelp{"{screenshot}", "screenshot"},
    KeyHelp{"Ctrl+Q", "quit"},
};

}  // namespace

void draw_key_card(Canvas& canvas, const HudStyle& style) {
    if (canvas.size().x < width_for_key_card) return;
    constexpr float row_height = 26;
    const std::span<const KeyHelp> mode_keys =
        style.context == KeyContext::play ? std::span<const KeyHelp>(playing_keys) : building_keys;
    std::vector<KeyHelp> keys(mode_keys.begin(), mode_keys.end());
    keys.insert(keys.end(), general_keys.begin(), general_keys.end());

    const Rect card = Rect::centred(canvas.size() / 2.0f + glm::vec2(230, 0),
                                    {400, 30 + row_height * static_cast<float>(keys.size())});
    const float middle = card.centre().x;
    theme::draw_card(canvas, card);
    float y = card.corner.y + 28;
    for (const auto& [key, action] : keys) {
        canvas.text({middle - 10, y},
                    style.prefers_gamepad && key == keys.front().first ? "Left stick"
                                                                       : printable(style.with_keys(key), 20),
                    {15, theme::text, Align::right});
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
