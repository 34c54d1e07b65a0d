// Models made of boxes, lit by the same field as the blocks.
#pragma once

#include "engine/mesh/scenery.hpp"
#include "engine/render/shapes.hpp"

namespace cinder {

// The light at the corners of a box, so that a figure half in a doorway is half lit.
struct FigureLight {
    glm::vec3 low{0};  // Relative to the camera.
    glm::vec3 high{1};
    std::array<glm::vec4, 8> corners{};  // As Scenery::light_at gives them, in the order of a Box.
    glm::vec3 sun_colour{0};

    // The box must be clear of blocks, or light from beyond a wall would reach into it.
    static FigureLight sample(Scenery& scenery, glm::dvec3 low, glm::dvec3 high, glm::dvec3 camera);
    [[nodiscard]] glm::vec3 on_surface(glm::vec3 point, glm::vec3 normal) const;
};

// In the order of Paint. Dark parts share the steel's, and glowing ones have none.
constexpr std::array<std::string_view, 5> model_pictures = {"model_armour", "model_suit", "model_steel",
                                                            "model_steel", "plain"};
constexpr std::size_t blank_picture = 4;

enum class Paint : std::uint8_t { armour, suit, steel, dark, glow };

// In metres, facing -Z.
struct Part {
    glm::vec3 centre;
    glm::vec3 size;
    Paint paint;
};

class Painter {
public:
    Painter(Shapes& shapes, const FigureLight& light, Rgb armour, glm::vec3 glow)
        : shapes_(shapes),
          light_(light),
          colours_{armour.unit(), Rgb{0x505868}.unit(), Rgb{0x98a0b0}.unit(), Rgb{0x2c3038}.unit(), glow} {}

    void outline_into(Shapes& outlines, float width, glm::vec3 colour);
    void set_glow(glm::vec3 glow) { colours_.back() = glow; }
    // Only the first `outlined` parts get an outline, for the rest hardly stand out from them.
    void add(const glm::mat4& joint, std::span<const Part> parts, std::size_t outlined = 1);

private:
    Shapes& shapes_;
    FigureLight light_;
    std::array<glm::vec3, 5> colours_;  // By Paint.
    Shapes* outlines_ = nullptr;
    float outline_width_ = 0;
    glm::vec3 outline_colour_{0};
};

glm::mat4 joint(const glm::mat4& parent, glm::vec3 offset, double yaw_degrees, double pitch_degrees);

}  // namespace cinder
