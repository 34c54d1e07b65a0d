// Where the picture is taken from. Everything is drawn relative to the camera, so that floats stay exact
// far from the origin.
#pragma once

#include <array>
#include <optional>

#include "engine/mesh/visibility.hpp"

namespace cinder {

class Camera {
public:
    Camera(glm::dvec3 position, glm::dvec2 yaw_pitch_degrees, double vertical_fov_degrees, glm::ivec2 pixels,
           float distance);

    [[nodiscard]] glm::dvec3 position() const { return position_; }
    [[nodiscard]] glm::vec3 relative(glm::dvec3 point) const { return point - position_; }
    [[nodiscard]] float distance() const { return distance_; }
    // Its columns are right, up and backward.
    [[nodiscard]] const glm::mat3& axes() const { return axes_; }
    [[nodiscard]] const glm::mat4& view_projection() const { return view_projection_; }
    // The width of a pixel that is one block away.
    [[nodiscard]] float pixel_size() const { return pixel_size_; }

    [[nodiscard]] Sight sight() const { return {position_, side_normals_, distance_, near_reach_}; }
    [[nodiscard]] float distance_to(const Box& cells) const;
    // False only if none of the box is within the view and the distance.
    [[nodiscard]] bool may_see(const Box& cells) const;
    // From (0, 0) at the top left to (1, 1); empty for a point behind the camera.
    [[nodiscard]] std::optional<glm::vec2> on_screen(glm::dvec3 point) const;

private:
    glm::dvec3 position_;
    float distance_;
    glm::mat3 axes_;
    glm::mat4 view_projection_{1};
    float pixel_size_ = 0;
    float near_reach_ = 0;
    std::array<glm::vec3, 4> side_normals_{};  // Pointing inward.
};

// Turns -Z toward the given yaw and pitch.
glm::mat4 facing(glm::dvec2 yaw_pitch_degrees);

}  // namespace cinder
