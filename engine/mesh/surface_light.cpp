#include "engine/mesh/surface_light.hpp"

#include "engine/core/vectorised.hpp"

namespace cinder {
namespace {

// By how many of the four cells in front of a corner are open.
constexpr std::array corner_openness = {0.0f, 0.22f, 0.36f, 0.56f, 1.0f};
// How much of that darkening full brightness takes back.
constexpr float bright_relief = 0.45f;
// Light has no direction here, so a fixed difference between faces keeps shapes readable.
constexpr std::array<float, face_count> face_shade = {0.70f, 0.78f, 0.55f, 1.0f, 0.84f, 0.90f};

// Calls emit(texel index, light) for the quad's corners from `first` to `last`. A corner averages the open
// cells among the four in front of it; light_of(cell within the chunk) gives a colour and the sun's share.
template <class LightOf, class Emit>
void shade_corners(const ChunkMesh& mesh, const Quad& quad, glm::ivec2 first, glm::ivec2 last,
                   LightOf light_of, Emit emit) {
    struct CellRow {
        std::array<glm::vec4, PaddedRows::side> light;
        std::array<int, PaddedRows::side> open;
    };
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): filled before use, in a hot loop.
    std::array<CellRow, 2> rows;
    const glm::ivec3 across = along(axes_of(quad.face).u);
    const glm::ivec3 up = along(axes_of(quad.face).v);
    const glm::ivec3 origin = quad.block(-1, 0) + normal_of(quad.face);

    // Cell i of a row lies before corner i, and cell i + 1 after it.
    for (int j = first.y - 1; j <= last.y; ++j) {
        CellRow& after = rows[j & 1];
        const CellRow& before = rows[~j & 1];
        for (int i = first.x; i <= last.x + 1; ++i) {
            const glm::ivec3 cell = origin + across * i + up * j;
            after.open[i] = mesh.opaque.test(cell) ? 0 : 1;
            after.light[i] = after.open[i] != 0 ? light_of(cell) : glm::vec4(0);
        }
        if (j < first.y) continue;
        for (int i = first.x; i <= last.x; ++i) {
            int open = before.open[i] + before.open[i + 1] + after.open[i] + after.open[i + 1];
            glm::vec4 light = (before.light[i] + after.light[i + 1]) + (before.light[i + 1] + after.light[i]);
            if (open == 2 && before.open[i] == after.open[i + 1]) {
                // The diagonal cell is shut off by both sides, and its light would leak along the edge.
                light = (j == 0 ? after : before).light[i == 0 ? 1 : i];
                open = 1;
            }
            light *= 1 / static_cast<float>(open);
            const float occlusion = glm::mix(corner_openness[open], 1.0f, bright_relief * brightest(light));
            emit(texel_index(quad, i, j),
                 glm::vec4(glm::vec3(light) * (occlusion * face_shade[quad.face]), light.a * occlusion));
        }
    }
}

Texel to_texel(glm::vec3 light, float sun) {
    return glm::ivec4(glm::vec4(to_gamma(light), sun) * 255.0f + 0.5f);
}

CINDER_VECTORISED void light_quads(const ChunkMesh& mesh, const LightField& field, const Ambience& ambience,
                                   Tile& tile) {
    const glm::ivec3 origin = mesh.chunk * chunk_side;
    const auto light_of = [&](glm::ivec3 local) {
        return glm::vec4(scattered_light(field, ambience, origin + local),
                         field.daylight.sees_sun(origin + local) ? 1 : 0);
    };
    for (const Quad& quad : mesh.quads.all) {
        shade_corners(mesh, quad, {0, 0}, {quad.width, quad.height}, light_of,
                      [&](int index, glm::vec4 light) { tile[index] = to_texel(light, light.a); });
    }
}

}  // namespace

Tile light_surfaces(const ChunkMesh& mesh, const LightField& field, const Ambience& ambience) {
    Tile tile(mesh.tints.size());
    light_quads(mesh, field, ambience, tile);
    return tile;
}

void add_moving_light(const ChunkMesh& mesh, const MovingLight& light, Tile& tile) {
    const glm::ivec3 origin = mesh.chunk * chunk_side;
    const Box reach = light.lamp.reach().moved(-origin);
    const auto light_of = [&](glm::ivec3 local) { return glm::vec4(light.shown(origin + local), 0); };
    const auto add_to_texel = [&](int index, glm::vec4 added) {
        if (brightest(added) == 0) return;
        const glm::vec4 still = glm::vec4(tile[index]) / 255.0f;
        tile[index] = to_texel(add_light(from_gamma(still), added), still.a);
    };
    for (const Quad& quad : mesh.quads.all) {
        const FaceAxes axes = axes_of(quad.face);
        const int front = quad.depth + (quad.face % 2 == 0 ? -1 : 1);
        if (front < reach.min[axes.normal] || front >= reach.max[axes.normal]) continue;
        const glm::ivec2 corner(quad.u, quad.v);
        const glm::ivec2 first = glm::max(glm::ivec2(reach.min[axes.u], reach.min[axes.v]) - corner, 0);
        const glm::ivec2 last =
            glm::min(glm::ivec2(reach.max[axes.u], reach.max[axes.v]) - corner, {quad.width, quad.height});
        if (first.x <= last.x && first.y <= last.y)
            shade_corners(mesh, quad, first, last, light_of, add_to_texel);
    }
}

}  // namespace cinder
