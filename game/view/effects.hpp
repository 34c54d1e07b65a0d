// Shots in flight, and all that they leave behind: sparks, debris, beams, fireballs and smoke.
#pragma once

#include "engine/render/block_textures.hpp"
#include "game/client/client.hpp"
#include "game/view/scorches.hpp"
#include "game/view/sparks.hpp"

namespace cinder {

class Effects {
public:
    using LightAt = std::function<glm::vec3(glm::dvec3)>;

    void handle(const ClientEvent& event, const Client& client, const BlockTextures& textures);
    void advance(const Client& client, const Preferences& preferences, double seconds);
    // Of yaw and pitch, after a blast nearby.
    [[nodiscard]] glm::dvec2 shake_degrees() const;

    void add_lights(std::vector<Lamp>& lamps, const Client& client) const;
    void add_solids(Shapes& solids, const Client& client, const LightAt& light_at) const;
    void add_glows(Shapes& glows, Shapes& specks, const Client& client) const;
    // Last of all, so that it hides sparks and bolts too.
    void add_smoke(Shapes& puffs, const Client& client, const LightAt& light_at) const;
    [[nodiscard]] const Sparks& sparks() const { return sparks_; }

private:
    struct Fading {
        glm::dvec3 from{0};
        glm::dvec3 to{0};
        glm::vec3 colour{0};
        float radius = 0;
        double lifetime = 0;
        int light_radius = 0;
        double age = 0;

        [[nodiscard]] float left() const { return static_cast<float>(1 - age / lifetime); }
    };

    void add(const Fading& fading);
    void handle_beam(const Beam& beam, bool own);

    Sparks sparks_;
    Scorches scorches_;
    std::vector<Fading> fadings_;
    double seconds_ = 0;
    double shaking_ = 0;
    float flash_strength_ = 1;
};

}  // namespace cinder
