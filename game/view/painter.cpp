#include "game/view/painter.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace cinder {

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

void Painter::outline_into(Shapes& outlines, float width, glm::vec3 colour) {
    outlines_ = &outlines;
    outline_width_ = width;
    outline_colour_ = colour;
}

void Painter::add(const glm::mat4& joint, std::span<const Part> parts, std::size_t outlined) {
    for (const Part& part : parts) {
        const glm::mat4 placed = glm::translate(joint, part.centre);
        const auto paint = static_cast<std::size_t>(part.paint);
        if (part.paint == Paint::glow) {
            shapes_.add_bright_box(glm::scale(placed, part.size),
                                   {paint, colours_.back() + 0.2f, colours_.back()});
        } else {
            shapes_.add_box(
                glm::scale(placed, part.size), {paint, colours_[paint], colours_.back()},
                [&](glm::vec3 point, glm::vec3 normal) { return light_.on_surface(point, normal); });
        }
        if (outlines_ && &part < parts.data() + outlined)
            outlines_->add_bright_box(
                glm::scale(placed, part.size + 2 * outline_width_ / glm::length(joint[0])),
                {blank_picture, outline_colour_});
    }
}

glm::mat4 joint(const glm::mat4& parent, glm::vec3 offset, double yaw_degrees, double pitch_degrees) {
    return glm::translate(parent, offset) * facing({yaw_degrees, pitch_degrees});
}

}  // namespace cinder
