#include "engine/render/world_renderer.hpp"

#include <algorithm>

#include "engine/render/draw_state.hpp"

namespace cinder {
namespace {

// Batches are drawn in the order of these bits, so the near ones go before the fogged ones.
constexpr unsigned needs_picture = 1;
constexpr unsigned needs_tint_atlas = 2;
constexpr unsigned needs_glints = 4;
constexpr unsigned needs_fog = 8;
constexpr unsigned needs_glass = 16;
constexpr unsigned glass_needs = needs_glass | needs_fog | needs_picture;
// These follow from the style, and so are the same for every batch.
constexpr unsigned needs_relief = 32;
constexpr unsigned needs_shadows = 64;
constexpr unsigned needs_bands = 128;
constexpr unsigned all_needs = 255;

}  // namespace

Result<WorldRenderer> WorldRenderer::load(const Path& assets, std::shared_ptr<const BlockTextures> textures) {
    auto shaders =
        ShaderFamily::load(assets / "shaders", "world",
                           {"PICTURE", "TINT_ATLAS", "GLINTS", "FOG", "GLASS", "RELIEF", "SHADOWS", "BANDS"},
                           {needs_picture, needs_glints | needs_fog, all_needs});
    CINDER_TRY(shaders);
    auto shadows = SunShadows::load(assets);
    CINDER_TRY(shadows);
    auto grass = GrassRenderer::load(assets);
    CINDER_TRY(grass);
    return WorldRenderer(std::move(*shaders), std::move(*shadows), std::move(*grass), std::move(textures));
}

WorldRenderer::WorldRenderer(ShaderFamily shaders, SunShadows shadows, GrassRenderer grass,
                             std::shared_ptr<const BlockTextures> textures)
    : shaders_(std::move(shaders)),
      shadows_(std::move(shadows)),
      grass_(std::move(grass)),
      textures_(std::move(textures)),
      buffer_(sizeof(Vertex), {{4, GL_SHORT, offsetof(Vertex, corner)},
                               {4, GL_UNSIGNED_SHORT, offsetof(Vertex, lookup)},
                               {4, GL_UNSIGNED_BYTE, offsetof(Vertex, tint)},
                               {4, GL_UNSIGNED_BYTE, offsetof(Vertex, material)}}) {}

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

void WorldRenderer::draw_shadows(const Camera& camera, const Shapes& figures) {
    std::vector<std::shared_ptr<const ChunkMesh>> meshes;
    meshes.reserve(chunks_.size());
    for (const auto& [position, chunk] : chunks_) meshes.push_back(chunk.mesh);
    shadows_.draw(camera, meshes, *textures_, figures);
}

void WorldRenderer::draw_opaque(const Camera& camera, const Atmosphere& atmosphere, const WorldStyle& style,
                                const BlockKinds& kinds) {
    gather_batches(camera, style);
    vertices_.clear();
    const glm::ivec3 origin = cell_at(camera.position());
    for (Batch& batch : batches_) {
        batch.range = {vertices_.size() / 4, batch.quads.size()};

        for (const auto& [chunk, quad] : batch.quads) add_vertices(*quad, *in_view_[chunk], origin, style);
    }
    buffer_.upload(vertices_, GL_STREAM_DRAW);

    textures_->bind(0, style.filtering);
    solid_pass.apply();
    draw_batches(camera, atmosphere, style, false);
    // Models share these pictures, and anisotropy would blur them up close.
    textures_->bind(0, std::min(style.filtering, Filtering::trilinear));
    for (const GpuChunk* chunk : in_view_) {
        if (chunk->slot && style.grass.blades > 0)
            grass_.add(*chunk->mesh, *chunk->slot, kinds, camera, style.grass.reach);
    }
    grass_.draw(camera, atmosphere, style.grass);
    if (!style.wireframe) return;

    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glPolygonOffset(-1, -1);
    glLogicOp(GL_SET);
    for (const GLenum feature : {GL_POLYGON_OFFSET_LINE, GL_COLOR_LOGIC_OP}) glEnable(feature);
    draw_batches(camera, atmosphere, style, false);
    for (const GLenum feature : {GL_POLYGON_OFFSET_LINE, GL_COLOR_LOGIC_OP}) glDisable(feature);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void WorldRenderer::draw_glass(const Camera& camera, const Atmosphere& atmosphere, const WorldStyle& style) {
    glass_pass.apply();
    draw_batches(camera, atmosphere, style, true);
}

void WorldRenderer::gather_chunks(const Camera& camera, const WorldStyle& style) {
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
}

void WorldRenderer::gather_batches(const Camera& camera, const WorldStyle& style) {
    gather_chunks(camera, style);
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
        // Without a normal map, a rough surface would hardly show a glint.
        constexpr double roughest_that_glints = 0.66;
        if (style.shading == Shading::relief ||
            (style.shading == Shading::glints && style.materials[quad.kind].roughness < roughest_that_glints))
            needs |= needs_glints;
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

void WorldRenderer::add_vertices(const Quad& quad, const GpuChunk& chunk, glm::ivec3 origin,
                                 const WorldStyle& style) {
    // For each face, the order that runs anticlockwise.
    constexpr std::array<int, 4> u_first = {0, 1, 3, 2};
    constexpr std::array<int, 4> v_first = {0, 2, 3, 1};
    constexpr std::array corner_orders = {u_first, v_first, u_first, v_first, v_first, u_first};
    const glm::ivec3 start = chunk.mesh->chunk * chunk_side - origin + glm::max(normal_of(quad.face), 0);
    const glm::ivec2 patch = chunk.slot->corner() + glm::ivec2(quad.patch_x, quad.patch_y);
    const int layer = textures_->picture(quad.kind, quad.face).layer;
    const Texel tint = style.light_only ? texel_of(Rgb{}) : quad.tint;
    const auto [metal, roughness, bump] = style.materials[quad.kind];
    const glm::u8vec4 material = glm::dvec4(metal, roughness, bump / strongest_bump, 0) * 255.0;
    for (const int corner : corner_orders[quad.face]) {
        const int i = (corner & 1) * quad.width;
        const int j = (corner >> 1) * quad.height;
        vertices_.push_back({{start + quad.block(i, j), quad.face * 4 + corner},
                             {patch.x, patch.y, layer, quad.width + 64 * quad.height},
                             tint,
                             material});
    }
}

void WorldRenderer::use_glints(const Shader& shader, const Camera& camera, const WorldStyle& style) const {
    std::array<glm::vec4, lamps_for(Shading::relief)> places{};
    std::array<glm::vec4, places.size()> colours{};
    for (std::size_t i = 0; i < std::min(style.glinting_lamps.size(), places.size()); ++i) {
        const Lamp& lamp = style.glinting_lamps[i];
        places[i] = {camera.relative(glm::dvec3(lamp.cell) + 0.5), 1.0 / lamp.radius};
        colours[i] = {lamp.colour / std::max(brightest(lamp.colour), 1e-3f), brightest(lamp.colour)};
    }
    shader.set("lamp_places", places);
    shader.set("lamp_colours", colours);
    shader.set("block_surfaces", 3);
    textures_->bind_surfaces(3);
    if (style.has_shadows) shadows_.use_in(shader, 4);
}

void WorldRenderer::draw_batches(const Camera& camera, const Atmosphere& atmosphere, const WorldStyle& style,
                                 bool glass) {
    const Needs from_style = (style.shading == Shading::relief ? needs_relief : 0) |
                             (style.has_shadows ? needs_shadows : 0) |
                             (atmosphere.light_bands > 0 ? needs_bands : 0);
    for (const Batch& batch : batches_) {
        if ((batch.needs >= needs_glass) != glass) continue;
        const Shader& shader = shaders_[batch.needs | from_style];
        use_in_scene(shader, camera, atmosphere);
        if ((batch.needs & needs_glints) != 0) use_glints(shader, camera, style);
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
