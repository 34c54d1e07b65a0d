#include "engine/render/grass.hpp"

#include "engine/render/draw_state.hpp"

namespace cinder {

Result<GrassRenderer> GrassRenderer::load(const Path& assets) {
    return Shader::load(assets / "shaders", "grass").map([](Shader shader) {
        return GrassRenderer(std::move(shader));
    });
}

GrassRenderer::GrassRenderer(Shader shader)
    : shader_(std::move(shader)),
      buffer_(sizeof(Tuft),
              {{4, GL_SHORT, offsetof(Tuft, cell)},
               {2, GL_UNSIGNED_SHORT, offsetof(Tuft, texel)},
               {3, GL_UNSIGNED_BYTE, offsetof(Tuft, tint)}},
              true) {}

void GrassRenderer::add(const ChunkMesh& mesh, const AtlasSlot& slot, const BlockKinds& kinds,
                        const Camera& camera, float reach) {
    constexpr int top_face = 3;
    if (camera.distance_to(mesh.bounds.grown(1)) > reach) return;
    const glm::ivec3 start = mesh.chunk * chunk_side + along(1);
    for (const Quad& quad : mesh.quads.of_face(top_face)) {
        if (!kinds[quad.kind].has_blades || camera.distance_to(quad.blocks().moved(start)) > reach) continue;
        for (const glm::ivec3 step : Box{glm::ivec3(0), {quad.width, quad.height, 1}}) {
            const glm::ivec3 cell = start + quad.block(step.x, step.y);
            if (camera.distance_to(Box::around(cell)) > reach || !camera.may_see(Box::around(cell))) continue;
            tufts_[&slot.page()].push_back(
                {{cell - cell_at(camera.position()), (cell.x * 89 + cell.z * 233) & 0xfff},
                 slot.corner() + glm::ivec2(quad.patch_x, quad.patch_y) + glm::ivec2(step),
                 quad.tint != 0 ? quad.tint : mesh.tints[texel_index(quad, step.x, step.y)]});
        }
    }
}

void GrassRenderer::draw(const Camera& camera, const Atmosphere& atmosphere, const GrassStyle& style) {
    constexpr double wind_speed = 3.5;
    const glm::ivec3 origin = cell_at(camera.position());
    for (const auto& [page, tufts] : std::exchange(tufts_, {})) {
        DrawState{.write_depth = true}.apply();
        use_in_scene(shader_, camera, atmosphere);
        shader_.set("origin", camera.relative(origin));
        shader_.set("wind_place",
                    glm::vec2(origin.x, origin.z) -
                        glm::vec2(1, 0.4f) * static_cast<float>(std::fmod(style.seconds, 3600) * wind_speed));
        shader_.set("texel_size", 1.0f / glm::vec2(page->size));
        shader_.set("grass_reach", style.reach);
        shader_.set("light_atlas", 1);
        bind_texture(1, page->light);
        buffer_.upload(tufts, GL_STREAM_DRAW);
        glBindVertexArray(buffer_.layout().name());
        glDrawArraysInstanced(GL_TRIANGLES, 0, 3 * style.blades, static_cast<GLsizei>(tufts.size()));
    }
}

}  // namespace cinder
