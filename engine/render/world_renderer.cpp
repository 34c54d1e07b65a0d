#include "engine/render/world_renderer.hpp"

#include <algorithm>
#include <ranges>

#include "engine/render/draw_state.hpp"

namespace cinder {
namespace {

struct ChunkVertex {
    glm::u8vec3 position;
    std::uint8_t face_and_corner;  // face * 4 + (1 if at the far u) + (2 if at the far v)
    glm::u16vec2 texel;            // In the chunk's tile.
    std::uint16_t layer;
    std::uint16_t padding;
};

void add_vertices(const Quad& quad, int layer, std::vector<ChunkVertex>& vertices) {
    const FaceAxes axes = axes_of(quad.face);
    const glm::ivec3 normal = normal_of(quad.face);
    const bool u_then_v_is_anticlockwise =
        glm::cross(glm::vec3(along(axes.u)), glm::vec3(along(axes.v))) == glm::vec3(normal);
    for (const int corner : u_then_v_is_anticlockwise ? std::array{0, 1, 3, 2} : std::array{0, 2, 3, 1}) {
        const int i = (corner & 1) * quad.width;
        const int j = (corner >> 1) * quad.height;
        vertices.push_back({quad.block(i, j) + glm::max(normal, 0),
                            static_cast<std::uint8_t>(quad.face * 4 + corner),
                            {quad.patch_x + i, quad.patch_y + j},
                            static_cast<std::uint16_t>(layer),
                            0});
    }
}

bool may_face_camera(const Box& bounds, int face, glm::dvec3 camera) {
    const int axis = axes_of(face).normal;
    return normal_of(face)[axis] > 0 ? camera[axis] > bounds.min[axis] + 1
                                     : camera[axis] < bounds.max[axis] - 1;
}

}  // namespace

Result<WorldRenderer> WorldRenderer::load(const Path& assets, std::shared_ptr<const BlockTextures> textures) {
    auto opaque = Shader::load(assets / "shaders", "world");
    CINDER_TRY(opaque);
    auto glass = Shader::load(assets / "shaders", "world", "GLASS");
    CINDER_TRY(glass);
    return WorldRenderer(std::move(*opaque), std::move(*glass), std::move(textures));
}

WorldRenderer::WorldRenderer(Shader opaque, Shader glass, std::shared_ptr<const BlockTextures> textures)
    : opaque_shader_(std::move(opaque)), glass_shader_(std::move(glass)), textures_(std::move(textures)) {}

void WorldRenderer::apply(std::span<const SurfaceUpdate> updates) {
    in_view_.clear();
    for (const SurfaceUpdate& update : updates) {
        if (!update.mesh || update.mesh->quads.all.empty()) {
            chunks_.erase(update.chunk);
            continue;
        }
        auto chunk = chunks_.find(update.chunk);
        if (chunk == chunks_.end() || chunk->second.mesh != update.mesh)
            chunk = chunks_.insert_or_assign(update.chunk, upload(update.mesh)).first;
        const AtlasSlot& slot = *chunk->second.slot;
        slot.upload(slot.page().light, *update.light);
    }
}

WorldRenderer::GpuChunk WorldRenderer::upload(std::shared_ptr<const ChunkMesh> mesh) {
    std::vector<ChunkVertex> vertices;
    vertices.reserve(4 * mesh->quads.all.size());
    for (const Quad& quad : mesh->quads.all)
        add_vertices(quad, textures_->layer(quad.kind, quad.face), vertices);
    QuadBuffer buffer(sizeof(ChunkVertex), {{4, GL_UNSIGNED_BYTE, offsetof(ChunkVertex, position)},
                                            {4, GL_UNSIGNED_SHORT, offsetof(ChunkVertex, texel)}});
    buffer.upload(vertices, GL_STATIC_DRAW);
    auto slot = atlas_.allocate(mesh->tile_height());
    slot->upload(slot->page().tints, mesh->tints);
    return {std::move(mesh), std::move(buffer), std::move(slot)};
}

void WorldRenderer::draw_opaque(const Camera& camera, const Atmosphere& atmosphere) {
    in_view_.clear();
    for (const auto& [position, chunk] : chunks_) {
        if (camera.may_see(chunk.mesh->bounds)) in_view_.push_back(&chunk);
    }
    std::ranges::sort(in_view_, {}, [&](const GpuChunk* chunk) {
        return camera.distance_to(cells_of(chunk->mesh->chunk));
    });

    solid_pass.apply();
    begin(opaque_shader_, camera, atmosphere);
    for (const GpuChunk* chunk : in_view_) {
        const auto& starts = chunk->mesh->quads.starts;
        std::array<QuadRange, face_count> ranges;
        for (int face = 0; face < face_count; ++face) {
            if (may_face_camera(chunk->mesh->bounds, face, camera.position()))
                ranges[face] = {starts[face], starts[face + 1] - starts[face]};
        }
        draw(opaque_shader_, camera, *chunk, ranges);
    }
}

void WorldRenderer::draw_glass(const Camera& camera, const Atmosphere& atmosphere) {
    glass_pass.apply();
    begin(glass_shader_, camera, atmosphere);
    for (const GpuChunk* chunk : std::views::reverse(in_view_)) {
        const Quads& quads = chunk->mesh->quads;
        const QuadRange glass{quads.starts.back(), quads.all.size() - quads.starts.back()};
        if (glass.count > 0) draw(glass_shader_, camera, *chunk, {&glass, 1});
    }
}

void WorldRenderer::begin(const Shader& shader, const Camera& camera, const Atmosphere& atmosphere) {
    use_in_scene(shader, camera, atmosphere);
    shader.set("pixel_size", camera.pixel_size());
    shader.set("block_pictures", 0);
    shader.set("light_atlas", 1);
    shader.set("tint_atlas", 2);
    textures_->bind(0);
    bound_page_ = nullptr;
}

void WorldRenderer::draw(const Shader& shader, const Camera& camera, const GpuChunk& chunk,
                         std::span<const QuadRange> ranges) {
    const AtlasPage& page = chunk.slot->page();
    if (std::exchange(bound_page_, &page) != &page) {
        bind_texture(1, page.light);
        bind_texture(2, page.tints);
        shader.set("texel_size", 1.0f / glm::vec2(page.size));
    }
    shader.set("chunk_corner", camera.relative(chunk.mesh->chunk * chunk_side));
    shader.set("tile_corner", glm::vec2(chunk.slot->corner()));
    indices_.draw(chunk.vertices, ranges);
}

}  // namespace cinder
