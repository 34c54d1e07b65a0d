#include "engine/render/sun_shadows.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace cinder {
namespace {

constexpr int map_side = 1536;
constexpr float half_depth = 256;

// It moves in whole texels, or the edges of shadows would crawl.
glm::mat4 cascade_view(const Camera& camera, float radius) {
    const glm::dmat3 to_sun_space =
        glm::lookAt(glm::dvec3(0), -glm::dvec3(toward_sun()), glm::dvec3(0, 1, 0));
    const double texel = 2.0 * radius / map_side;
    const glm::dvec3 centre =
        to_sun_space * (camera.position() - glm::dvec3(camera.axes()[2]) * (0.6 * radius));
    const glm::vec3 shift = to_sun_space * camera.position() - glm::round(centre / texel) * texel;
    return glm::translate(glm::ortho(-radius, radius, -radius, radius, -half_depth, half_depth), shift) *
           glm::mat4(glm::mat3(to_sun_space));
}

}  // namespace

Result<SunShadows> SunShadows::load(const Path& assets) {
    return Shader::load(assets / "shaders", "shadow").map([](Shader shader) {
        return SunShadows(std::move(shader));
    });
}

void SunShadows::make_maps() {
    bind_texture(0, maps_.emplace(), GL_TEXTURE_2D_ARRAY);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT24, map_side, map_side, cascade_radii.size(), 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
    for (const auto& [parameter, value] : {std::pair(GL_TEXTURE_MIN_FILTER, GL_LINEAR),
                                           {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
                                           {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE}})
        glTexParameteri(GL_TEXTURE_2D_ARRAY, parameter, value);
}

// Only the opaque faces that are turned to the sun.
void SunShadows::follow(std::span<const std::shared_ptr<const ChunkMesh>> meshes,
                        const BlockTextures& textures) {
    std::map<const ChunkMesh*, Caster> old = std::exchange(casters_, {});
    for (const std::shared_ptr<const ChunkMesh>& mesh : meshes) {
        if (mesh->quads.all.empty() || casters_.insert(old.extract(mesh.get())).inserted) continue;
        std::vector<glm::u8vec4> corners;
        for (const Quad& quad : mesh->quads.all) {
            if (glm::dot(glm::vec3(normal_of(quad.face)), toward_sun()) <= 0 ||
                !textures.picture(quad.kind, quad.face).is_opaque)
                continue;
            for (const glm::ivec2 corner :
                 {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(1, 1), glm::ivec2(0, 1)})
                corners.emplace_back(quad.block(corner.x * quad.width, corner.y * quad.height) +
                                         glm::max(normal_of(quad.face), 0),
                                     0);
        }
        Caster& caster = casters_[mesh.get()];
        caster.mesh = mesh;
        caster.corners.upload(corners, GL_STATIC_DRAW);
        caster.quads = corners.size() / 4;
    }
}

void SunShadows::draw(const Camera& camera, std::span<const std::shared_ptr<const ChunkMesh>> meshes,
                      const BlockTextures& textures, const Shapes& figures) {
    if (!maps_) make_maps();
    follow(meshes, textures);
    figures_.upload(figures.vertices(), GL_STREAM_DRAW);
    glBindFramebuffer(GL_FRAMEBUFFER, frame_.name());
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, map_side, map_side);
    DrawState{.write_depth = true}.apply();
    shader_.use();
    for (std::size_t cascade = 0; cascade < views_.size(); ++cascade) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps_->name(), 0,
                                  static_cast<GLint>(cascade));
        glClear(GL_DEPTH_BUFFER_BIT);
        shader_.set("view_projection", views_[cascade] = cascade_view(camera, cascade_radii[cascade]));
        for (const auto& [mesh, caster] : casters_) {
            const glm::vec3 origin = camera.relative(mesh->chunk * chunk_side);
            const glm::vec2 middle = glm::abs(views_[cascade] * glm::vec4(origin + chunk_side / 2.0f, 1));
            if (std::max(middle.x, middle.y) > 1 + 0.87f * chunk_side / cascade_radii[cascade]) continue;
            shader_.set("origin", origin);
            indices_.draw(caster.corners, {0, caster.quads});
        }
        shader_.set("origin", glm::vec3(0));
        indices_.draw(figures_, {0, figures.vertices().size() / 4});
    }
}

void SunShadows::use_in(const Shader& shader, int unit) const {
    shader.set("shadow_maps", unit);
    shader.set("shadow_views", views_);
    bind_texture(unit, maps_.value(), GL_TEXTURE_2D_ARRAY);
}

}  // namespace cinder
