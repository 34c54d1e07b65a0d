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
constexpr std::array watching_keys = {
    KeyHelp{"{replay.pause}", "pause"},
    KeyHelp{"{replay.skip -5}, {replay.skip 5}", "five seconds"},
    KeyHelp{"{replay.step -1} {replay.step 1}", "one tick"},
    KeyHelp{"{replay.speed slower}, {replay.speed faster}", "slower, faster"},
    KeyHelp{"{replay.kill previous}, {replay.kill next}", "to a kill"},
    KeyHelp{"{replay.camera next}", "camera"},
    KeyHelp{"{replay.follow previous}, {replay.follow next}", "player"},
    KeyHelp{"{+look}", "hold to look"},
    KeyHelp{"{+forward} {+left} {+back} {+right}", "fly"},
    KeyHelp{"{+jump}, {+descend}", "up, down"},
    KeyHelp{"{toggle hud.visible}", "hide the HUD"},
    KeyHelp{"{+scores}", "scores"},
};
constexpr std::array directing_keys = {
    KeyHelp{"{director.add}, {director.record}", "add, act"},
    KeyHelp{"{director.key}, {director.undo}", "camera key, undo"},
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
    const std::span<const KeyHelp> mode_keys = style.context == KeyContext::play
                                                   ? std::span<const KeyHelp>(playing_keys)
                                               : style.context == KeyContext::build ? building_keys
                                                                                    : watching_keys;
    std::vector<KeyHelp> keys(mode_keys.begin(), mode_keys.end());
    if (style.is_directing) keys.insert(keys.end(), directing_keys.begin(), directing_keys.end());
    // A replay has no chat and no creation mode.
    keys.insert(keys.end(), general_keys.begin() + (style.context == KeyContext::watch ? 2 : 0),
                general_keys.end());

    const Rect card = Rect::centred(canvas.size() / 2.0f + glm::vec2(230, 0),
                                    {400, 30 + row_height * static_cast<float>(keys.size())});
    const float middle = card.centre().x;
    theme::draw_card(canvas, card);
    float y = card.corner.y + 28;
    for (const auto& [key, action] : keys) {
        canvas.text({middle - 10, y},
                    style.prefers_gamepad && std::string_view(key).starts_with("{+forward}")
                        ? "Left stick"
                        : printable(style.with_keys(key), 20),
                    {15, theme::text, Align::right});
        canvas.text({middle + 10, y}, action, {15, theme::quiet});
        y += row_height;
    }
}

void draw_backdrop(Canvas& canvas, std::string_view message, double opacity) {
    canvas.gradient({{0, 0}, canvas.size()}, {0.04f, 0.04f, 0.08f, opacity}, {0.16f, 0.07f, 0.08f, opacity});
    canvas.text(canvas.size() / 2.0f, message, {18, theme::quiet, Align::centre});
}

}  // namespace cinder
