#include "game/view/figures.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace cinder {
namespace {

// Each list is placed from its joint.
const std::array leg_parts = {
    Part{{0, -0.22f, 0}, {0.19f, 0.44f, 0.21f}, Paint::suit},
    Part{{0, -0.55f, 0}, {0.21f, 0.32f, 0.24f}, Paint::armour},
    Part{{0, -0.74f, -0.04f}, {0.22f, 0.12f, 0.33f}, Paint::dark},
};
const std::array torso_parts = {
    Part{{0, 0.04f, 0}, {0.46f, 0.12f, 0.27f}, Paint::dark},
    Part{{0, 0.17f, 0}, {0.40f, 0.18f, 0.24f}, Paint::suit},
    Part{{0, 0.42f, 0}, {0.50f, 0.36f, 0.32f}, Paint::armour},
    Part{{0, 0.44f, -0.16f}, {0.14f, 0.06f, 0.02f}, Paint::glow},
    Part{{0, 0.38f, 0.21f}, {0.34f, 0.38f, 0.13f}, Paint::steel},
    Part{{-0.31f, 0.54f, 0}, {0.17f, 0.17f, 0.27f}, Paint::steel},
    Part{{0.31f, 0.54f, 0}, {0.17f, 0.17f, 0.27f}, Paint::steel},
};
const std::array head_parts = {
    Part{{0, 0.19f, 0}, {0.36f, 0.35f, 0.36f}, Paint::armour},
    Part{{0, 0.19f, -0.16f}, {0.32f, 0.16f, 0.06f}, Paint::dark},
    Part{{0, 0.20f, -0.19f}, {0.27f, 0.06f, 0.02f}, Paint::glow},
    Part{{0, 0.37f, 0.02f}, {0.09f, 0.06f, 0.36f}, Paint::steel},
};
const std::array arm_parts = {
    Part{{0, 0, -0.14f}, {0.14f, 0.14f, 0.34f}, Paint::suit},
    Part{{0, 0, -0.36f}, {0.16f, 0.16f, 0.16f}, Paint::armour},
};
// Placed from a weapon's muzzle, and from the knuckles.
const std::array gripping_parts = {
    Part{{0, -0.095f, 0.36f}, {0.072f, 0.07f, 0.1f}, Paint::suit},
    Part{{0.012f, -0.115f, 0.60f}, {0.09f, 0.09f, 0.4f}, Paint::armour},
};
const std::array fist_parts = {
    Part{{0, 0, 0.05f}, {0.11f, 0.11f, 0.11f}, Paint::suit},
    Part{{0, 0.03f, 0.01f}, {0.115f, 0.05f, 0.05f}, Paint::steel},
    Part{{0, 0, 0.34f}, {0.1f, 0.1f, 0.48f}, Paint::armour},
};

// In the order of ArmourColour, after automatic.
constexpr std::array<Rgb, 8> armour_colours = {
    {{0xe8e4dc}, {0xf0c030}, {0x68b0f0}, {0x70c860}, {0xc890e8}, {0xf09058}, {0xf098b8}, {0x50d0d0}}};

}  // namespace

Rgb armour_of(const RosterEntry& entry, Team team, const TeamColours& teams) {
    return team == Team::none ? armour_colours.at(entry.colour - 1) : teams.of(team);
}

void add_figure(Shapes& bodies, Shapes& outlines, const Pose& pose, const Bearing& bearing, Rgb armour,
                std::optional<glm::vec3> outline, const FigureLight& light) {
    constexpr float outline_pixels = 2;
    const Body& body = pose.state.body;
    const glm::vec3 feet = bodies.camera().relative(pose.feet);
    // Nothing on an enemy glows in the dark.
    Painter painter(bodies, light, armour,
                    outline ? shot_colour(type_of(body.weapon).first, false) : glm::vec3(-0.2f));
    if (outline)
        painter.outline_into(
            outlines, std::min(outline_pixels * bodies.camera().pixel_size() * glm::length(feet), 0.2f),
            *outline);

    const double pace = std::min(glm::length(glm::dvec2(pose.velocity.x, pose.velocity.z)) / 5, 1.0);
    const double swing =
        (body.on_ground ? 42 * pace * std::sin(bearing.stride * 1.9) : 18) * (1 - 0.8 * bearing.crouch);
    const double lean = -62 * bearing.crouch;
    const double pitch = pose.look_degrees.y - lean;
    const glm::mat4 hips = joint(joint(glm::mat4(1), feet, pose.look_degrees.x, 0),
                                 {0, 0.8 - 0.55 * bearing.crouch, 0.3 * bearing.crouch}, 0, 0);
    for (const float side : {-1.0f, 1.0f})
        painter.add(joint(hips, {0.12f * side, 0, 0}, 0, 78 * bearing.crouch - swing * side), leg_parts);
    const glm::mat4 torso = joint(hips, glm::vec3(0), 0, lean);
    painter.add(torso, torso_parts);
    painter.add(joint(torso, {0, 0.61f, 0}, 0, pitch - 0.4 * pose.look_degrees.y), head_parts);

    const glm::mat4 shoulders = joint(torso, {0, 0.48f, 0}, 0, pitch);
    const bool is_boxing = body.guarding || bearing.punch > 0.05;
    for (const float side : {-1.0f, 1.0f}) {
        const double thrust = bearing.punches_left == (side < 0) ? 0.45 * bearing.punch : 0;
        const glm::vec3 shoulder(0.29f * side, -0.02f, side < 0 ? -0.1 - thrust : -thrust);
        painter.add(is_boxing ? joint(shoulders, shoulder, -25 * side, thrust > 0 ? 5 : 55)
                              : joint(shoulders, shoulder, side < 0 ? 48 : -18, -9),
                    arm_parts);
    }
    if (!is_boxing)
        painter.add(
            glm::scale(glm::translate(shoulders, {0.16, 0.06, -0.9 + 0.1 * bearing.recoil}), glm::vec3(1.6f)),
            parts_of(body.weapon));
}

glm::vec3 add_own_hands(Shapes& shapes, const Body& body, const Bearing& bearing, Rgb armour,
                        const FigureLight& light, double sway) {
    Painter painter(shapes, light, armour, shot_colour(type_of(body.weapon).first, true));
    const double step = bearing.stride * 0.95;
    const glm::mat4 eye =
        glm::translate(glm::mat4(shapes.camera().axes()),
                       {0.008 * sway * std::sin(step), 0.006 * sway * std::cos(2 * step), 0});
    const glm::mat4 muzzle =
        glm::translate(eye, muzzle_offset + glm::vec3(glm::dvec3(0, 0.012, 0.07) * (sway * bearing.recoil)));
    if (!body.guarding && bearing.punch <= 0.05) {
        painter.add(muzzle, parts_of(body.weapon));
        painter.add(muzzle, gripping_parts);
        return muzzle[3];
    }
    for (const float side : {-1.0f, 1.0f}) {
        const double thrust = bearing.punches_left == (side < 0) ? bearing.punch : 0;
        const glm::vec3 knuckles = body.guarding ? glm::vec3(0.12f * side, -0.04f, -0.5f)
                                                 : glm::vec3((0.24 - 0.18 * thrust) * side,
                                                             -0.22 + 0.14 * thrust, -0.55 - 0.35 * thrust);
        painter.add(joint(eye, knuckles, -14 * side, body.guarding ? 65 : 18), fist_parts);
    }
    return muzzle[3];
}

}  // namespace cinder
