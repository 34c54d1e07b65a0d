// Which quads can be seen from a point. It may keep one that is hidden, and never drops one that is not.
//
// Every line of sight lies in one of six pyramids round the axes. A pyramid is swept outward a layer of
// blocks at a time, with a bitmap of the directions that are still open. Blocks project onto that bitmap as
// upright rectangles, so whole runs of them are marked as seen, and close directions, at once.
#pragma once

#include "engine/mesh/chunk_mesh.hpp"

namespace cinder {

struct Sight {
    glm::dvec3 eye{0};
    std::array<glm::vec3, 4> side_normals{};  // Of the view, pointing inward.
    float distance = 0;
    float near_reach = 0;  // Blocks closer than this may be cut open by the near plane.
};

// Switching one off changes how much is drawn, and never the picture.
struct Culling {
    bool frustum = true;
    bool facing = true;
    bool occlusion = true;
};

struct VisibleQuad {
    std::uint32_t mesh = 0;  // Its place in the list that was given.
    const Quad* quad = nullptr;
};

// Holds its working memory, so keep one from frame to frame.
class Visibility {
public:
    // In the order of `meshes`. Only they hide anything. The result lasts until the next call.
    std::span<const VisibleQuad> find(std::span<const ChunkMesh* const> meshes, const Sight& sight,
                                      const Culling& culling);

    struct Slot {
        const ChunkMesh* mesh = nullptr;
        std::array<bool, 2> touched{};
        std::array<BitVolume, 2> seen{};  // Laid out like ChunkMesh::opaque; stale unless touched.
    };

private:
    void collect(std::uint32_t index, const Sight& sight, const Culling& culling);

    std::vector<Slot> slots_;
    std::vector<Slot*> grid_;
    std::vector<VisibleQuad> visible_;
};

}  // namespace cinder
