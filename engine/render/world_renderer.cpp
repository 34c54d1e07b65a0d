#include "engine/render/world_renderer.hpp"

#include <algorithm>

#include "engine/render/draw_state.hpp"

namespace cinder {
namespace {

// Batches are drawn in the order of these bits, so the near ones go before the fogged ones.
constexpr unsigned needs_picture = 1;
constexpr unsigned needs_tint_atlas = 2;
constexpr unsigned needs_fog = 4;
constexpr unsigned needs_glass = 8;
constexpr std::array need_macros = {"PICTURE", "TINT_ATLAS", "FOG", "GLASS"};
constexpr unsigned glass_needs = needs_glass | needs_fog | needs_picture;

}  // namespace

Result<WorldRenderer> WorldRenderer::load(const Path& assets, std::shared_ptr<const BlockTextures> textures) {
    std::map<Needs, Shader> shaders;
    for (Needs needs = 0; needs < 2 * needs_glass; ++needs) {
        if (needs >= needs_glass && (needs & glass_needs) != glass_needs) continue;
        std::vector<std::string_view> macros;
        for (std::size_t bit = 0; bit < need_macros.size(); ++bit) {
            if (((needs >> bit) & 1) != 0) macros.emplace_back(need_macros[bit]);
        }
        auto shader = Shader::load(assets / "shaders", "world", macros);
        CINDER_TRY(shader);
        shaders.emplace(needs, std::move(*shader));
    }
    return WorldRenderer(std::move(shaders), std::move(textures));
}

WorldRenderer::WorldRenderer(std::map<Needs, Shader> shaders, std::shared_ptr<const BlockTextures> textures)
    : shaders_(std::move(shaders)),
      textures_(std::move(textures)),
      buffer_(sizeof(Vertex), {{4, GL_SHORT, offsetof(Vertex, corner)},
                               {4, GL_UNSIGNED_SHORT, offsetof(Vertex, lookup)},
                               {4, GL_UNSIGNED_BYTE, offsetof(Vertex, tint)}}) {}

void WorldRenderer::apply(std::span<const SurfaceUpdate> updates) {
    batches_.clear();
    for (const SurfaceUpdate& update : updates) {
        if (!update.mesh) {
            chunks_.erase(update.chunk);
            continue;
        }
        GpuChunk& chunk = chunks_[update.chunk];
        if (std::exchange(chunk.mesh, update.mesh) != update.mesh) {
            chunk.slot.reset();
            if (chunk.mesh->tile_height > 0) chunk.slot = atlas_.allocate(chunk.mesh->tile_height);
            if (!chunk.mesh->tints.empty()) chunk.slot->upload(chunk.slot->page().tints, chunk.mesh->tints);
        }
        if (chunk.slot) chunk.slot->upload(chunk.slot->page().light, *update.light);
    }
}

void WorldRenderer::draw_opaque(const Camera& camera, const Atmosphere& atmosphere, const WorldStyle& style) {
    gather_batches(camera, style);
    vertices_.clear();
    const glm::ivec3 origin = cell_at(camera.position());
    for (Batch& batch : batches_) {
        batch.range = {vertices_.size() / 4, batch.quads.size()};

        for (const auto& [chunk, quad] : batch.quads)
            add_vertices(*quad, *in_view_[chunk], origin, style.light_only ? texel_of(Rgb{}) : quad->tint);
    }
    buffer_.upload(vertices_, GL_STREAM_DRAW);

    textures_->bind(0, style.filtering);
    solid_pass.apply();
    draw_batches(camera, atmosphere, false);
    if (!style.wireframe) return;

    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glPolygonOffset(-1, -1);
    glLogicOp(GL_SET);
    for (const GLenum feature : {GL_POLYGON_OFFSET_LINE, GL_COLOR_LOGIC_OP}) glEnable(feature);
    draw_batches(camera, atmosphere, false);
    for (const GLenum feature : {GL_POLYGON_OFFSET_LINE, GL_COLOR_LOGIC_OP}) glDisable(feature);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void WorldRenderer::draw_glass(const Camera& camera, const Atmosphere& atmosphere) {
    glass_pass.apply();
    draw_batches(camera, atmosphere, true);
}

void WorldRenderer::gather_batches(const Camera& camera, const WorldStyle& style) {
    const auto distance_of = [&](const GpuChunk* chunk) {
        return camera.distance_to(cells_of(chunk->mesh->chunk));
    };
    in_view_.clear();
    for (const auto& [position, chunk] : chunks_) {
        if (style.culling.frustum ? camera.may_see(cells_of(position))
                                  : distance_of(&chunk) <= camera.distance())
            in_view_.push_back(&chunk);
    }
    std::ranges::sort(in_view_, {}, [&](const GpuChunk* chunk) {
        const glm::ivec3 position = chunk->mesh->chunk;
        return std::tuple(distance_of(chunk), position.x, position.y, position.z);
    });
    std::vector<const ChunkMesh*> meshes(in_view_.size());
    std::ranges::transform(in_view_, meshes.begin(), [](const GpuChunk* chunk) { return chunk->mesh.get(); });

    batches_.clear();
    struct Pane {
        float distance_squared;
        Needs needs;
        const AtlasPage* page;
        VisibleQuad visible;
    };
    std::vector<Pane> panes;
    const float clear_squared = std::pow(camera.distance() * fog_start, 2.0f);
    const float far_squared = camera.distance() * camera.distance();
    for (const VisibleQuad& visible : visibility_.find(meshes, camera.sight(), style.culling)) {
        const Quad& quad = *visible.quad;
        const GpuChunk& chunk = *in_view_[visible.mesh];
        const glm::vec3 corner = camera.relative(chunk.mesh->chunk * chunk_side);
        const glm::vec3 low = corner + glm::vec3(quad.blocks().min);
        const glm::vec3 high = corner + glm::vec3(quad.blocks().max);
        const glm::vec3 nearest = glm::clamp(glm::vec3(0), low, high);
        const glm::vec3 farthest = glm::max(-low, high);
        if (glm::dot(nearest, nearest) > far_squared) continue;

        const BlockTextures::Picture& picture = textures_->picture(quad.kind, quad.face);
        Needs needs = glm::dot(farthest, farthest) > clear_squared ? needs_fog : 0;
        if (!style.light_only)
            needs |= (picture.is_blank ? 0 : needs_picture) | (quad.tint == 0 ? needs_tint_atlas : 0);
        const AtlasPage* page = &chunk.slot->page();
        if (!picture.is_opaque) {
            panes.push_back({glm::dot(nearest, nearest), needs | glass_needs, page, visible});
            continue;
        }
        auto batch = std::ranges::find_if(
            batches_, [&](const Batch& other) { return other.needs == needs && other.page == page; });
        if (batch == batches_.end()) batch = batches_.insert(batch, {needs, page});
        batch->quads.push_back(visible);
    }
    // The order must not depend on what was culled, or quads that touch would swap pixels.
    std::ranges::sort(batches_, {},
                      [](const Batch& batch) { return std::pair(batch.needs, batch.page->light.name()); });

    // Glass blends from far to near, whatever that costs in calls.
    std::ranges::stable_sort(panes, std::greater(), &Pane::distance_squared);
    for (const Pane& pane : panes) {
        if (batches_.empty() || batches_.back().needs != pane.needs || batches_.back().page != pane.page)
            batches_.push_back({pane.needs, pane.page});
        batches_.back().quads.push_back(pane.visible);
    }
}

void WorldRenderer::add_vertices(const Quad& quad, const GpuChunk& chunk, glm::ivec3 origin, Texel tint) {
    // For each face, the order that runs anticlockwise.
    constexpr std::array<int, 4> u_first = {0, 1, 3, 2};
    constexpr std::array<int, 4> v_first = {0, 2, 3, 1};
    constexpr std::array corner_orders = {u_first, v_first, u_first, v_first, v_first, u_first};
    const glm::ivec3 start = chunk.mesh->chunk * chunk_side - origin + glm::max(normal_of(quad.face), 0);
    const glm::ivec2 patch = chunk.slot->corner() + glm::ivec2(quad.patch_x, quad.patch_y);
    const int layer = textures_->picture(quad.kind, quad.face).layer;
    for (const int corner : corner_orders[quad.face]) {
        const int i = (corner & 1) * quad.width;
        const int j = (corner >> 1) * quad.height;
        vertices_.push_back({{start + quad.block(i, j), quad.face * 4 + corner},
                             {patch.x, patch.y, layer, quad.width + 64 * quad.height},
                             tint});
    }
}

void WorldRenderer::draw_batches(const Camera& camera, const Atmosphere& atmosphere, bool glass) {
    for (const Batch& batch : batches_) {
        if ((batch.needs >= needs_glass) != glass) continue;
        const Shader& shader = shaders_.at(batch.needs);
        use_in_scene(shader, camera, atmosphere);
        shader.set("origin", camera.relative(cell_at(camera.position())));
        shader.set("pixel_size", camera.pixel_size());
        shader.set("texel_size", 1.0f / glm::vec2(batch.page->size));
        shader.set("light_atlas", 1);
        shader.set("tint_atlas", 2);
        bind_texture(1, batch.page->light);
        bind_texture(2, batch.page->tints);
        indices_.draw(buffer_, batch.range);
    }
}

}  // namespace cinder
