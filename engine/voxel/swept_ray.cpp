#include "engine/voxel/swept_ray.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace cinder {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

// Steps from cell to cell. Each crossing is worked out from the start of the ray, never added up, so a
// long ray is as exact as a short one.
class CellWalk {
public:
    CellWalk(const World& world, glm::dvec3 from, glm::dvec3 offset)
        : world_(world), from_(from), offset_(offset), cell_(cell_at(from)), step_(glm::sign(offset)) {
        for (int axis = 0; axis < 3; ++axis) crossing_[axis] = next_crossing(axis);
    }

    std::optional<RayHit> first_hit() {
        if (is_solid(cell_)) return hit(cell_, glm::ivec3(0), 0);
        for (double t = nearest_crossing(); t <= 1 && !left_the_blocks(); t = nearest_crossing()) {
            const unsigned crossed =
                (crossing_.x == t ? 1 : 0) | (crossing_.y == t ? 2 : 0) | (crossing_.z == t ? 4 : 0);
            // Faces first, then edges, then the corner.
            for (const unsigned axes : {1U, 2U, 4U, 3U, 5U, 6U, 7U}) {
                if ((axes & crossed) != axes || !is_solid(stepped(axes))) continue;
                const int axis = std::countr_zero(axes);
                return hit(stepped(axes), along(axis, -step_[axis]), t);
            }
            cell_ = stepped(crossed);
            for (int axis = 0; axis < 3; ++axis) {
                if (crossing_[axis] == t) crossing_[axis] = next_crossing(axis);
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] double next_crossing(int axis) const {
        if (step_[axis] == 0) return never;
        return (cell_[axis] + (step_[axis] > 0 ? 1 : 0) - from_[axis]) / offset_[axis];
    }

    [[nodiscard]] double nearest_crossing() const {
        return std::min({crossing_.x, crossing_.y, crossing_.z});
    }

    [[nodiscard]] glm::ivec3 stepped(unsigned axes) const {
        return cell_ + step_ * glm::ivec3(axes & 1, (axes >> 1) & 1, axes >> 2);
    }

    [[nodiscard]] bool left_the_blocks() const {
        const Box& bounds = world_.rough_bounds();
        for (int axis = 0; axis < 3; ++axis) {
            if (cell_[axis] < bounds.min[axis] && step_[axis] <= 0) return true;
            if (cell_[axis] >= bounds.max[axis] && step_[axis] >= 0) return true;
        }
        return false;
    }

    bool is_solid(glm::ivec3 cell) {
        if (chunk_of(cell) != chunk_position_) {
            chunk_position_ = chunk_of(cell);
            chunk_ = world_.chunk(chunk_position_);
        }
        return chunk_ && chunk_->test(Layer::solid, cell);
    }

    [[nodiscard]] RayHit hit(glm::ivec3 block, glm::ivec3 normal, double t) const {
        return {block, normal, from_ + offset_ * t, std::abs(t) * glm::length(offset_)};
    }

    const World& world_;
    glm::dvec3 from_;
    glm::dvec3 offset_;
    glm::ivec3 cell_;
    glm::ivec3 step_;
    glm::dvec3 crossing_{0};
    glm::ivec3 chunk_position_ = chunk_of(cell_);
    const Chunk* chunk_ = world_.chunk(chunk_position_);
};

std::optional<RayHit> hit_obstacle(const Obstacle& obstacle, glm::dvec3 from, glm::dvec3 offset) {
    double enter = 0;
    double leave = 1;
    glm::ivec3 normal(0);
    for (int axis = 0; axis < 3; ++axis) {
        if (offset[axis] == 0) {
            if (from[axis] < obstacle.min[axis] || from[axis] > obstacle.max[axis]) return std::nullopt;
            continue;
        }
        const double to_min = (obstacle.min[axis] - from[axis]) / offset[axis];
        const double to_max = (obstacle.max[axis] - from[axis]) / offset[axis];
        if (std::min(to_min, to_max) > enter) {
            enter = std::min(to_min, to_max);
            normal = along(axis, offset[axis] > 0 ? -1 : 1);
        }
        leave = std::min(leave, std::max(to_min, to_max));
    }
    if (enter > leave) return std::nullopt;
    const glm::dvec3 point = from + offset * enter;
    return RayHit{cell_at(point - glm::dvec3(normal) * 1e-4), normal, point, enter * glm::length(offset),
                  obstacle.id};
}

}  // namespace

std::optional<RayHit> sweep_ray(const Solids& solids, glm::dvec3 from, glm::dvec3 offset,
                                std::span<const Obstacle> obstacles) {
    std::optional<RayHit> nearest = CellWalk(solids.world, from, offset).first_hit();
    for (const Box& box_mm : solids.boxes_mm) {
        auto hit = hit_obstacle({to_blocks(box_mm.min), to_blocks(box_mm.max)}, from, offset);
        if (!hit || (nearest && nearest->distance <= hit->distance)) continue;
        hit->obstacle.reset();
        nearest = hit;
    }
    for (const Obstacle& obstacle : obstacles) {
        const auto hit = hit_obstacle(obstacle, from, offset);
        if (hit && (!nearest || hit->distance < nearest->distance)) nearest = hit;
    }
    return nearest;
}

}  // namespace cinder
