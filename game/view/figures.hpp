// Players, and the hands of the one who is looking.
#pragma once

#include "game/protocol/messages.hpp"
#include "game/view/gear.hpp"
#include "game/view/skeleton.hpp"

namespace cinder {

// From the eye: right, up and back.
inline const glm::vec3 muzzle_offset(0.27f, -0.23f, -0.92f);

Rgb armour_of(const RosterEntry& entry, Team team, const TeamColours& teams = {});

// What you see of yourself when you look down.
void add_lower_body(Painter& painter, const Skeleton& skeleton);
void add_figure(Painter& painter, const Skeleton& skeleton, std::optional<Weapon> weapon);
// `sway` scales bobbing, trailing and recoil. Returns where the muzzle is, relative to the camera.
glm::vec3 add_own_hands(Painter& painter, const Camera& camera, const Animator& animator, Weapon weapon,
                        double sway);

}  // namespace cinder
