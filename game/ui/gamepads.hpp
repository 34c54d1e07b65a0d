// Turns gamepads' buttons, triggers and left sticks into keys, and their right sticks into turning.
#pragma once

#include <map>
#include <memory>
#include <set>

#include <SDL.h>

#include "game/client/preferences.hpp"

namespace cinder {

struct KeyChange {
    std::string key;
    bool is_down = false;

    bool operator==(const KeyChange&) const = default;
};

// It cannot be bound, and works as Esc does.
constexpr std::string_view pad_menu_key = "pad_start";

class Gamepads {
public:
    explicit Gamepads(const Preferences& preferences) : preferences_(preferences) {}

    // Finding them takes a moment, so it waits until the first picture is up.
    static void start_looking() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

    std::vector<KeyChange> handle(const SDL_Event& event);
    // Yaw and pitch.
    [[nodiscard]] glm::dvec2 turn_degrees_per_second() const;

private:
    [[nodiscard]] std::set<std::string> keys_down() const;

    const Preferences& preferences_;
    std::map<SDL_JoystickID, std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>> open_;
    std::array<double, SDL_CONTROLLER_AXIS_MAX> axes_{};
    std::set<int> buttons_;
    std::set<std::string> down_;
};

}  // namespace cinder
