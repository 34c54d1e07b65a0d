// What the player is pressing and where they look, whether by hand or from the console.
#pragma once

#include "game/sim/player.hpp"

namespace cinder {

class Controls {
public:
    void set(Button button, bool down) {
        const Buttons bit = button_bit(button);
        held_ = static_cast<Buttons>(down ? held_ | bit : held_ & ~bit);
        if (down) tapped_ |= bit;
    }

    // A tap between two ticks still counts for one.
    Buttons take_buttons() { return held_ | std::exchange(tapped_, 0); }
    [[nodiscard]] bool has_unsent_press() const { return tapped_ != 0; }

    [[nodiscard]] bool holds(Button button) const { return (held_ & button_bit(button)) != 0; }

    Weapon wanted_weapon = Weapon::blaster;
    std::uint8_t flight_pace = usual_flight_pace;

    [[nodiscard]] glm::dvec2 look_degrees() const { return look_degrees_; }
    void look(glm::dvec2 yaw_pitch) {
        look_degrees_ = {std::fmod(yaw_pitch.x, 360), glm::clamp(yaw_pitch.y, -90.0, 90.0)};
    }

private:
    Buttons held_ = 0;
    Buttons tapped_ = 0;
    glm::dvec2 look_degrees_{0};
};

}  // namespace cinder
