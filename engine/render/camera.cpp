#include "engine/render/camera.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

namespace cinder {

glm::mat4 facing(glm::dvec2 yaw_pitch_degrees) {
    const glm::vec2 radians = glm::radians(yaw_pitch_degrees);
    return glm::rotate(glm::rotate(glm::mat4(1), -radians.x, {0, 1, 0}), radians.y, {1, 0, 0});
}

Camera::Camera(glm::dvec3 position, glm::dvec2 yaw_pitch_degrees, double vertical_fov_degrees,
               glm::ivec2 pixels, float distance)
    : position_(position), distance_(distance), axes_(facing(yaw_pitch_degrees)) {
    const auto fov = static_cast<float>(glm::radians(vertical_fov_degrees));
    const glm::vec2 size(pixels);
    pixel_size_ = 2 * std::tan(fov / 2) / size.y;
    // The corners of the near plane must not cut into a wall or a ceiling that the player touches.
    constexpr float room_round_the_eye = 0.16f;
    const float corner_per_depth = glm::length(glm::vec3(size * (pixel_size_ / 2), 1));
    const float near = std::min(0.06f, room_round_the_eye / corner_per_depth);
    near_reach_ = near * corner_per_depth;
    view_projection_ =
        glm::perspective(fov, size.x / size.y, near, distance + 64) * glm::mat4(glm::transpose(axes_));

    const glm::mat4 rows = glm::transpose(view_projection_);
    side_normals_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
}

float Camera::distance_to(const Box& cells) const {
    return glm::length(glm::clamp(glm::vec3(0), relative(cells.min), relative(cells.max)));
}

bool Camera::may_see(const Box& cells) const {
    const auto reaches_inside = [&](glm::vec3 normal) {
        return glm::dot(normal, glm::mix(relative(cells.min), relative(cells.max),
                                         glm::greaterThan(normal, glm::vec3(0)))) >= -0.1f;
    };
    return distance_to(cells) <= distance_ && std::ranges::all_of(side_normals_, reaches_inside);
}

std::optional<glm::vec2> Camera::on_screen(glm::dvec3 point) const {
    const glm::vec4 clip = view_projection_ * glm::vec4(relative(point), 1);
    if (clip.w <= 0) return std::nullopt;
    return glm::vec2(clip.x, -clip.y) / clip.w * 0.5f + 0.5f;
}

}  // namespace cinder
