#include "engine/render/sky.hpp"

#include "engine/render/draw_state.hpp"

namespace cinder {

void use_in_scene(const Shader& shader, const Camera& camera, const Atmosphere& atmosphere) {
    shader.use();
    shader.set("view_projection", camera.view_projection());
    shader.set("fog_scale", 1 / (camera.distance() * camera.distance()));
    shader.set("horizon_colour", atmosphere.horizon);
    shader.set("zenith_colour", atmosphere.zenith);
    shader.set("sun_colour", atmosphere.light.sun);
    shader.set("toward_sun", toward_sun());
}

Result<SkyRenderer> SkyRenderer::load(const Path& assets) {
    auto shader = Shader::load(assets / "shaders", "sky");
    CINDER_TRY(shader);
    const auto clouds = load_png(assets / "textures" / "clouds.png");
    CINDER_TRY(clouds);
    return SkyRenderer(std::move(*shader), *clouds);
}

SkyRenderer::SkyRenderer(Shader shader, const Image& clouds)
    : shader_(std::move(shader)),
      clouds_(make_texture(clouds.size, GL_RGBA8, GL_RGBA, GL_LINEAR, GL_REPEAT, clouds.pixels.data())) {}

void SkyRenderer::draw(const Camera& camera, const Atmosphere& atmosphere, double seconds) const {
    constexpr double seconds_to_drift_round = 400;
    backdrop_pass.apply();
    use_in_scene(shader_, camera, atmosphere);
    shader_.set("screen_to_world", glm::inverse(camera.view_projection()));
    shader_.set("cloud_colour", atmosphere.clouds);
    shader_.set("cloud_drift", static_cast<float>(std::fmod(seconds / seconds_to_drift_round, 1)));
    shader_.set("star_brightness", atmosphere.stars);
    bind_texture(0, clouds_);
    glBindVertexArray(no_vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace cinder
