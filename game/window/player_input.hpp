// Sends keys, mouse and gamepads to the console, the menu, the chat or their bindings.
#pragma once

#include "game/client/key_scripts.hpp"
#include "game/ui/gamepads.hpp"
#include "game/window/interface.hpp"

namespace cinder {

class PlayerInput {
public:
    // `report` is given the replies to bound lines.
    PlayerInput(Interface& interface, Script::ReplySink report)
        : interface_(interface), scripts_(interface.session.console(), std::move(report)) {}

    void handle(const SDL_Event& event);
    // Once a frame, after the events.
    void update(double seconds);

    [[nodiscard]] KeyContext context() const { return interface_.session.key_context(); }
    [[nodiscard]] bool last_used_gamepad() const { return last_used_gamepad_; }

private:
    // False if the event should go on to whatever is open.
    bool handle_fixed_key(const SDL_KeyboardEvent& key);
    bool handle_key(const KeyChange& change, bool repeats, SDL_Keysym symbol = {});
    bool handle_keys_in(const SDL_Event& event);
    [[nodiscard]] bool works_in_menus(const std::string& line, const SDL_Keysym& symbol) const;
    void handle_shortcut(const SDL_KeyboardEvent& key);
    void steer_menu(const KeyChange& change);
    void go_back();

    void turn(glm::dvec2 degrees);
    void release_everything();

    Interface& interface_;
    KeyScripts scripts_;

    Gamepads gamepads_{interface_.session.preferences()};
    bool had_game_keys_ = false;
    bool was_watching_ = false;
    bool has_mouse_ = false;
    bool ignores_motion_ = false;
    bool last_used_gamepad_ = false;
};

}  // namespace cinder
