// Moving, turning and mirroring blocks and entities on the grid.
#pragma once

#include "engine/voxel/diff_builder.hpp"
#include "game/level/entity.hpp"

namespace cinder {

// Swaps x and z, then mirrors in the planes through the origin, then shifts.
struct Turn {
    bool swaps = false;
    glm::bvec3 flips{false};
    glm::ivec3 shift{0};

    // Clockwise as seen from above, which is how yaw goes.
    static Turn quarters(int count);
    static Turn flip(int axis) { return {.flips = along(axis)}; }
    static Turn move(glm::ivec3 by) { return {.shift = by}; }
    // The same, but shifted so that `cells` end up with their lowest corner here.
    [[nodiscard]] Turn landing(const Box& cells, glm::ivec3 corner) const;

    [[nodiscard]] glm::ivec3 of_offset(glm::ivec3 offset) const;
    [[nodiscard]] Box of(const Box& cells) const;
    [[nodiscard]] Entity of(Entity entity) const;
    void add_turned(const BlockDiff& blocks, DiffBuilder& to) const;
    // What would land outside the world is left out.
    [[nodiscard]] BlockDiff of(const BlockDiff& blocks) const;
};

// Planes in which every edit is repeated. Each is counted in half blocks, so that it can run through the
// middle of a block as well as between two.
struct Symmetry {
    std::optional<int> x_halves;
    std::optional<int> z_halves;

    bool operator==(const Symmetry&) const = default;
    static auto fields(auto& self) { return std::tie(self.x_halves, self.z_halves); }
    // None, one or three.
    [[nodiscard]] std::vector<Turn> reflections() const;
};

}  // namespace cinder
