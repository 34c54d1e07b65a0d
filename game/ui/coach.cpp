#include "game/ui/coach.hpp"

namespace cinder {
namespace {

struct Hint {
    const char* text = "";
    std::optional<Button> tried_with;
    const char* gamepad_text = text;
};

constexpr std::array hints = {
    Hint{"{+forward} {+left} {+back} {+right} move, and the mouse looks", Button::forward,
         "The left stick moves, and the right one looks"},
    Hint{"{+fire} fires, and {+fire2} is the second fire", Button::fire},
    Hint{"{+jump} jumps, {+sprint; +descend} sprints and {+crouch} crouches", Button::jump},
    Hint{"Walk over a weapon to take it; {slot next} changes weapon"},
    Hint{"Darkness hides. Shoot a lamp out, or throw a flare with {+flare}", Button::flare},
    Hint{"{global.switch} builds, {console} opens the console, and {menu} lists all keys",
         {},
         "{menu} lists the buttons, and leads to building"},
};
constexpr double hint_seconds = 10;
constexpr double seconds_after_trying = 2;

}  // namespace

bool Coach::is_teaching(const Client& client) const {
    return !client.is_replay() && style_.preferences.shows_hints &&
           style_.preferences.hints_learned < std::ssize(hints) &&
           client.replica().rules.mode == Mode::play && client.self().is_present() && !client.self().frozen;
}

bool Coach::update(const Client& client, double seconds) {
    if (!is_teaching(client)) return false;
    if (seconds_left_ < 0) seconds_left_ = hint_seconds;
    if (const auto button = hints[style_.preferences.hints_learned].tried_with;
        button && client.controls().holds(*button))
        seconds_left_ = std::min(seconds_left_, seconds_after_trying);
    seconds_left_ -= seconds;
    return seconds_left_ < 0;
}

void Coach::draw(Canvas& canvas, const Client& client) const {
    if (!is_teaching(client)) return;
    const Hint& hint = hints[style_.preferences.hints_learned];
    theme::draw_label(canvas, {canvas.size().x / 2, canvas.size().y - 102},
                      style_.with_keys(style_.prefers_gamepad ? hint.gamepad_text : hint.text), 15,
                      faded(theme::text, 3 * seconds_left_));
}

}  // namespace cinder
