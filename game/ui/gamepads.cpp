#include "game/ui/gamepads.hpp"

namespace cinder {

std::vector<KeyChange> Gamepads::handle(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        open_.try_emplace(SDL_JoystickGetDeviceInstanceID(event.cdevice.which),
                          SDL_GameControllerOpen(event.cdevice.which), SDL_GameControllerClose);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        open_.erase(event.cdevice.which);
        axes_ = {};
        buttons_.clear();
    } else if (event.type == SDL_CONTROLLERAXISMOTION && event.caxis.axis < axes_.size()) {
        axes_[event.caxis.axis] = event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX};
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
        buttons_.insert(event.cbutton.button);
    } else if (event.type == SDL_CONTROLLERBUTTONUP) {
        buttons_.erase(event.cbutton.button);
    } else {
        return {};
    }
    const std::set<std::string> before = std::exchange(down_, keys_down());
    std::vector<KeyChange> changes;
    for (const std::string& key : before) {
        if (!down_.contains(key)) changes.push_back({key, false});
    }
    for (const std::string& key : down_) {
        if (!before.contains(key)) changes.push_back({key, true});
    }
    return changes;
}

std::set<std::string> Gamepads::keys_down() const {
    // In the order of SDL_GameControllerButton. The system keeps the guide button.
    constexpr std::array<std::string_view, 15> button_keys = {
        "pad_a",  "pad_b",  "pad_x",  "pad_y",  "pad_back", "",         pad_menu_key, "pad_l3",
        "pad_r3", "pad_lb", "pad_rb", "pad_up", "pad_down", "pad_left", "pad_right"};
    std::set<std::string> keys;
    for (const std::size_t button : buttons_) {
        if (button < button_keys.size() && !button_keys[button].empty()) keys.emplace(button_keys[button]);
    }
    // A key that is down stays so a little longer, or a trembling finger would rattle it.
    const auto press_if = [&](const char* key, double value, double threshold) {
        if (value > threshold * (down_.contains(key) ? 0.8 : 1)) keys.insert(key);
    };
    press_if("pad_lt", axes_[SDL_CONTROLLER_AXIS_TRIGGERLEFT], 0.3);
    press_if("pad_rt", axes_[SDL_CONTROLLER_AXIS_TRIGGERRIGHT], 0.3);
    const glm::dvec2 stick(axes_[SDL_CONTROLLER_AXIS_LEFTX], axes_[SDL_CONTROLLER_AXIS_LEFTY]);
    constexpr double eighth_of_circle = 0.38;
    const double threshold =
        std::max(preferences_.pad_dead_zone + 0.1, eighth_of_circle * glm::length(stick));
    press_if("pad_stickup", -stick.y, threshold);
    press_if("pad_stickdown", stick.y, threshold);
    press_if("pad_stickleft", -stick.x, threshold);
    press_if("pad_stickright", stick.x, threshold);
    return keys;
}

glm::dvec2 Gamepads::turn_degrees_per_second() const {
    const glm::dvec2 stick(axes_[SDL_CONTROLLER_AXIS_RIGHTX],
                           axes_[SDL_CONTROLLER_AXIS_RIGHTY] * (preferences_.pad_inverted ? 1 : -1));
    const double tilt =
        (std::min(glm::length(stick), 1.0) - preferences_.pad_dead_zone) / (1 - preferences_.pad_dead_zone);
    // Squared, for fine aim near the middle.
    return tilt > 0 ? glm::normalize(stick) * (tilt * tilt * preferences_.pad_degrees_per_second)
                    : glm::dvec2(0);
}

}  // namespace cinder
