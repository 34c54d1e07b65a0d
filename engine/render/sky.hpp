// The sky, and the fog that takes its colour.
#pragma once

#include "engine/light/light_field.hpp"
#include "engine/render/camera.hpp"
#include "engine/render/shader.hpp"

namespace cinder {

// As a share of the view distance; nearer things have no fog at all.
constexpr float fog_start = 0.4f;

struct Nebula {
    glm::vec3 floor{0};  // The background never falls below it.
    glm::vec3 background{0};
    glm::vec3 overlay{0};
    glm::vec3 highlight{0};
};

struct Atmosphere {
    Ambience light;
    glm::vec3 horizon{0};
    glm::vec3 zenith{0};
    glm::vec3 clouds{0};
    std::optional<Nebula> nebula;  // In place of clouds and sun.
    float stars = 0;
    float light_bands = 0;   // The levels of brightness in the pixel style; 0 for smooth light.
    float outdoors = 1;      // Of the camera, from 0 to 1.
    bool hides_sky = false;  // What lies beyond the view distance is indoors too.
};

// Uses the shader, and sets what common.glsl declares.
void use_in_scene(const Shader& shader, const Camera& camera, const Atmosphere& atmosphere);

class SkyRenderer {
public:
    static Result<SkyRenderer> load(const Path& assets);

    // After the world, so that it costs nothing where it is hidden. It is a dome at the view distance, and
    // covers whatever lies beyond, so the world ends along a curve and not at the edges of chunks.
    void draw(const Camera& camera, const Atmosphere& atmosphere, double seconds);

private:
    SkyRenderer(ShaderFamily shaders, const Image& clouds, const Image& nebula);

    ShaderFamily shaders_;
    Texture clouds_;
    Texture nebula_;
    QuadBuffer dome_;
    QuadIndices indices_;
};

}  // namespace cinder
