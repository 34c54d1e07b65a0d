// Players, and the hands of the one who is looking.
#pragma once

#include "game/protocol/messages.hpp"
#include "game/sim/player_history.hpp"
#include "game/view/gear.hpp"

namespace cinder {

// From the eye: right, up and back.
inline const glm::vec3 muzzle_offset(0.27f, -0.23f, -0.92f);

// What a figure's state does not say.
struct Bearing {
    double stride = 0;  // How far it has walked, in blocks.
    double recoil = 0;  // 1 at a shot, and dying away.
    double punch = 0;   // The same for a punch.
    bool punches_left = false;
    double crouch = 0;  // From 0 to 1.
};

Rgb armour_of(const RosterEntry& entry, Team team, const TeamColours& teams = {});
void add_figure(Shapes& bodies, Shapes& outlines, const Pose& pose, const Bearing& bearing, Rgb armour,
                std::optional<glm::vec3> outline, const FigureLight& light);
// Returns where the muzzle is, relative to the camera.
glm::vec3 add_own_hands(Shapes& shapes, const Body& body, const Bearing& bearing, Rgb armour,
                        const FigureLight& light, double sway);

}  // namespace cinder
