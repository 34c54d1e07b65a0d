#include "engine/render/sky.hpp"

#include "engine/mesh/quads.hpp"
#include "engine/render/draw_state.hpp"

namespace cinder {
namespace {

constexpr int dome_steps = 6;
constexpr std::size_t dome_quads = std::size_t{face_count} * dome_steps * dome_steps;
// The dome's flat pieces come this close, as a share of its radius.
constexpr float fog_end = 0.97f;

// A cube, blown up to a sphere.
std::vector<glm::vec3> dome_vertices() {
    std::vector<glm::vec3> vertices;
    for (const glm::ivec3 piece : Box{{0, 0, 0}, {dome_steps, dome_steps, face_count}}) {
        const FaceAxes axes = axes_of(piece.z);
        for (const glm::ivec2 corner :
             {glm::ivec2(0, 0), glm::ivec2(1, 0), glm::ivec2(1, 1), glm::ivec2(0, 1)}) {
            const glm::ivec2 on_face = 2 * (glm::ivec2(piece) + corner) - dome_steps;
            vertices.push_back(glm::normalize(glm::vec3(
                normal_of(piece.z) * dome_steps + along(axes.u, on_face.x) + along(axes.v, on_face.y))));
        }
    }
    return vertices;
}

}  // namespace

void use_in_scene(const Shader& shader, const Camera& camera, const Atmosphere& atmosphere) {
    shader.use();
    shader.set("view_projection", camera.view_projection());
    const float fog_depth = fog_end * fog_end - fog_start * fog_start;
    shader.set("fog_ramp",
               glm::vec2(1 / (camera.distance() * camera.distance()), -fog_start * fog_start) / fog_depth);
    shader.set("horizon_colour", atmosphere.horizon);
    shader.set("outdoors", atmosphere.outdoors);
    shader.set("zenith_colour", atmosphere.zenith);
    shader.set("sun_colour", atmosphere.light.sun);
    shader.set("toward_sun", toward_sun());
    shader.set("light_bands", atmosphere.light_bands);
}

Result<SkyRenderer> SkyRenderer::load(const Path& assets) {
    auto shaders = ShaderFamily::load(assets / "shaders", "sky", {"NEBULA"}, {0, 1});
    CINDER_TRY(shaders);
    const auto clouds = load_png(assets / "textures" / "clouds.png");
    CINDER_TRY(clouds);
    return load_png(assets / "textures" / "nebula.png").map([&](const Image& nebula) {
        return SkyRenderer(std::move(*shaders), *clouds, nebula);
    });
}

SkyRenderer::SkyRenderer(ShaderFamily shaders, const Image& clouds, const Image& nebula)
    : shaders_(std::move(shaders)),
      clouds_(make_texture(clouds.size, GL_RGBA8, GL_RGBA, GL_LINEAR, GL_REPEAT, clouds.pixels.data())),
      nebula_(make_texture(nebula.size, GL_RGBA8, GL_RGBA, GL_NEAREST, GL_REPEAT, nebula.pixels.data())),
      dome_(sizeof(glm::vec3), {{3}}) {
    dome_.upload(dome_vertices(), GL_STATIC_DRAW);
}

void SkyRenderer::draw(const Camera& camera, const Atmosphere& atmosphere, double seconds) {
    constexpr double seconds_to_drift_round = 400;
    constexpr double blocks_to_shift_round = 1500;
    const Shader& shader = shaders_[atmosphere.nebula ? 1 : 0];
    const Nebula nebula = atmosphere.nebula.value_or(Nebula());
    backdrop_pass.apply();
    use_in_scene(shader, camera, atmosphere);
    shader.set("view_distance", camera.distance());
    shader.set("cloud_colour", atmosphere.clouds);
    shader.set("cloud_drift", static_cast<float>(std::fmod(seconds / seconds_to_drift_round, 1)));
    shader.set("star_brightness", atmosphere.stars);
    shader.set("sky_brightness", atmosphere.hides_sky ? 0.0f : 1.0f);
    shader.set("travel",
               glm::vec2(glm::dvec2(camera.position().x, camera.position().z) / blocks_to_shift_round));
    shader.set("nebula_tints", std::array{glm::vec4(nebula.floor, 0), glm::vec4(nebula.background, 0),
                                          glm::vec4(nebula.overlay, 0), glm::vec4(nebula.highlight, 0)});
    shader.set("clouds", 1);
    bind_texture(1, atmosphere.nebula ? nebula_ : clouds_);
    indices_.draw(dome_, {0, dome_quads});
}

}  // namespace cinder
