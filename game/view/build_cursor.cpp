#include "game/view/build_cursor.hpp"

namespace cinder {
namespace {

constexpr int grid_reach = 5;

void add_grid(Shapes& lines, const RayHit& aim, int axis) {
    const glm::dvec3 corner = aim.block + glm::max(aim.normal, 0);
    const auto colour_at = [&](glm::dvec3 point) {
        const double nearness = std::max(0.0, 1 - glm::distance(point, aim.point) / grid_reach);
        return glm::vec4(static_cast<float>(0.6 * nearness));
    };
    for (const int turn : {1, 2}) {
        const glm::dvec3 forward = along((axis + turn) % 3);
        const glm::dvec3 sideways = along((axis + 3 - turn) % 3);
        for (int row = 1 - grid_reach; row <= grid_reach; ++row) {
            for (int step = -grid_reach; step <= grid_reach; ++step) {
                const glm::dvec3 from =
                    corner + sideways * static_cast<double>(row) + forward * static_cast<double>(step);
                lines.add_line(from, from + forward, 1.5f, colour_at(from), colour_at(from + forward));
            }
        }
    }
}

}  // namespace

void add_build_cursor(Shapes& lines, const RayHit& aim) {
    for (int axis = 0; axis < 3; ++axis) {
        if (aim.normal[axis] != 0) add_grid(lines, aim, axis);
    }
    lines.add_box_edges(aim.block, aim.block + 1, 2.5f, glm::vec4(1));
}

}  // namespace cinder
