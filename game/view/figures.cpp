#include "game/view/figures.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace cinder {
namespace {

enum class Paint : std::uint8_t { armour, suit, steel, dark, glow };

// In metres, facing -Z.
struct Part {
    glm::vec3 centre;
    glm::vec3 size;
    Paint paint;
};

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
// Placed from its muzzle.
const std::array blaster_parts = {
    Part{{0, 0, 0.02f}, {0.046f, 0.046f, 0.04f}, Paint::steel},
    Part{{0, 0, 0.10f}, {0.026f, 0.026f, 0.16f}, Paint::glow},
    Part{{0, 0, 0.075f}, {0.052f, 0.052f, 0.016f}, Paint::dark},
    Part{{0, 0, 0.115f}, {0.052f, 0.052f, 0.016f}, Paint::dark},
    Part{{0, -0.04f, 0.15f}, {0.03f, 0.02f, 0.2f}, Paint::dark},
    Part{{0, -0.004f, 0.27f}, {0.066f, 0.076f, 0.24f}, Paint::steel},
    Part{{0, 0.036f, 0.25f}, {0.046f, 0.014f, 0.17f}, Paint::armour},
    Part{{0, 0.052f, 0.18f}, {0.01f, 0.02f, 0.014f}, Paint::dark},
    Part{{0, 0.002f, 0.25f}, {0.070f, 0.012f, 0.11f}, Paint::glow},
    Part{{0, -0.01f, 0.41f}, {0.074f, 0.07f, 0.06f}, Paint::dark},
    Part{{0, 0.026f, 0.41f}, {0.03f, 0.004f, 0.03f}, Paint::glow},
    Part{{0, -0.09f, 0.35f}, {0.044f, 0.12f, 0.06f}, Paint::dark},
    Part{{0, -0.095f, 0.36f}, {0.072f, 0.07f, 0.1f}, Paint::suit},
    Part{{0.012f, -0.115f, 0.60f}, {0.09f, 0.09f, 0.4f}, Paint::armour},
};

// In the order of ArmourColour, after automatic.
constexpr std::array<Rgb, 8> armour_colours = {
    {{0xe8e4dc}, {0xf0c030}, {0x68b0f0}, {0x70c860}, {0xc890e8}, {0xf09058}, {0xf098b8}, {0x50d0d0}}};

class Painter {
public:
    Painter(Shapes& shapes, const FigureLight& light, Rgb armour, glm::vec3 glow)
        : shapes_(shapes),
          light_(light),
          colours_{armour.unit(), Rgb{0x505868}.unit(), Rgb{0x98a0b0}.unit(), Rgb{0x2c3038}.unit(), glow} {}

    void outline_into(Shapes& outlines, float width, glm::vec3 colour) {
        outlines_ = &outlines;
        outline_width_ = width;
        outline_colour_ = colour;
    }

    void add(const glm::mat4& joint, std::span<const Part> parts) {
        for (const Part& part : parts) {
            const glm::mat4 placed = glm::translate(joint, part.centre);
            shapes_.add_box(glm::scale(placed, part.size), [&](glm::vec3 point, glm::vec3 normal) {
                return shade(part.paint, point, normal);
            });
            if (!outlines_) continue;
            const float joint_scale = glm::length(joint[0]);
            outlines_->add_box(glm::scale(placed, part.size + 2 * outline_width_ / joint_scale),
                               [&](glm::vec3, glm::vec3) { return outline_colour_; });
        }
    }

private:
    [[nodiscard]] glm::vec3 shade(Paint paint, glm::vec3 point, glm::vec3 normal) const {
        const glm::vec3 colour = colours_[static_cast<std::size_t>(paint)];
        return paint == Paint::glow ? colour + 0.2f : colour * light_.on_surface(point, normal);
    }

    Shapes& shapes_;
    FigureLight light_;
    std::array<glm::vec3, 5> colours_;  // By Paint.
    Shapes* outlines_ = nullptr;
    float outline_width_ = 0;
    glm::vec3 outline_colour_{0};
};

glm::mat4 joint(const glm::mat4& parent, glm::vec3 offset, double yaw_degrees, double pitch_degrees) {
    return glm::translate(parent, offset) * facing({yaw_degrees, pitch_degrees});
}

}  // namespace

FigureLight FigureLight::sample(Scenery& scenery, glm::dvec3 low, glm::dvec3 high, glm::dvec3 camera) {
    FigureLight light{.low = low - camera, .high = high - camera, .sun_colour = scenery.ambience().sun};
    const Box corners{glm::ivec3(0), glm::ivec3(2)};
    for (const glm::ivec3 corner : corners)
        light.corners[corners.index_of(corner)] = scenery.light_at(glm::mix(low, high, glm::dvec3(corner)));
    return light;
}

glm::vec3 FigureLight::on_surface(glm::vec3 point, glm::vec3 normal) const {
    const glm::vec3 share = glm::clamp((point - low) / (high - low), 0.0f, 1.0f);
    const auto in_layer = [&](std::size_t first) {
        return glm::mix(glm::mix(corners[first], corners[first + 1], share.x),
                        glm::mix(corners[first + 2], corners[first + 3], share.x), share.z);
    };
    const glm::vec4 light = glm::mix(in_layer(0), in_layer(4), share.y);
    const glm::vec3 scattered = glm::vec3(light) * (0.82f + 0.18f * normal.y + 0.08f * normal.z);
    return add_light(scattered, sun_colour * light.a * std::max(glm::dot(normal, toward_sun()), 0.0f));
}

void add_figure(Shapes& bodies, Shapes& outlines, std::size_t colour, const Pose& pose, double stride,
                const FigureLight& light) {
    constexpr float outline_pixels = 2;
    const glm::vec3 feet = bodies.camera().relative(pose.feet);
    Painter painter(bodies, light, armour_colours.at(colour - 1), bolt_colour(false));
    painter.outline_into(outlines,
                         std::min(outline_pixels * bodies.camera().pixel_size() * glm::length(feet), 0.2f),
                         pose.state.is_protected ? glm::vec3(1, 0.55f, 0.5f) : glm::vec3(1, 0.08f, 0.06f));

    const double pace = std::min(glm::length(glm::dvec2(pose.velocity.x, pose.velocity.z)) / 5, 1.0);
    const double swing_degrees = pose.state.body.on_ground ? 42 * pace * std::sin(stride * 1.9) : 18;
    const double pitch = pose.look_degrees.y;
    const glm::mat4 hips = joint(glm::mat4(1), feet + glm::vec3(0, 0.8f, 0), pose.look_degrees.x, 0);
    painter.add(joint(hips, {-0.12f, 0, 0}, 0, swing_degrees), leg_parts);
    painter.add(joint(hips, {0.12f, 0, 0}, 0, -swing_degrees), leg_parts);
    painter.add(hips, torso_parts);
    painter.add(joint(hips, {0, 0.61f, 0}, 0, pitch * 0.6), head_parts);

    const glm::mat4 shoulders = joint(hips, {0, 0.48f, 0}, 0, pitch);
    painter.add(joint(shoulders, {0.3f, -0.02f, 0}, -18, -10), arm_parts);
    painter.add(joint(shoulders, {-0.28f, -0.02f, -0.1f}, 48, -8), arm_parts);
    const std::span blaster_without_arm = std::span(blaster_parts).first(blaster_parts.size() - 2);
    painter.add(glm::scale(glm::translate(shoulders, {0.16f, 0.06f, -0.9f}), glm::vec3(1.6f)),
                blaster_without_arm);
}

void add_held_blaster(Shapes& shapes, glm::vec3 sway, const FigureLight& light) {
    Painter painter(shapes, light, Rgb{0xe89040}, bolt_colour(true));
    painter.add(glm::translate(glm::mat4(shapes.camera().axes()), muzzle_offset + sway), blaster_parts);
}

}  // namespace cinder
