#include "game/view/gear.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "game/sim/pickups.hpp"

namespace cinder {
namespace {

const std::array blaster_parts = {
    Part{{0, 0, 0.02f}, {0.046f, 0.046f, 0.04f}, Paint::steel},
    Part{{0, 0, 0.10f}, {0.026f, 0.026f, 0.16f}, Paint::glow},
    Part{{0, 0, 0.075f}, {0.052f, 0.052f, 0.016f}, Paint::dark},
    Part{{0, 0, 0.115f}, {0.052f, 0.052f, 0.016f}, Paint::dark},
    Part{{0, -0.04f, 0.15f}, {0.03f, 0.02f, 0.2f}, Paint::dark},
    Part{{0, -0.004f, 0.27f}, {0.066f, 0.076f, 0.24f}, Paint::steel},
    Part{{0, 0.036f, 0.25f}, {0.046f, 0.014f, 0.17f}, Paint::armour},
    Part{{0, 0.052f, 0.18f}, {0.01f, 0.02f, 0.014f}, Paint::dark},
    Part{{0, 0.002f, 0.25f}, {0.070f, 0.012f, 0.11f}, Paint::glow},
    Part{{0, -0.01f, 0.41f}, {0.074f, 0.07f, 0.06f}, Paint::dark},
    Part{{0, 0.026f, 0.41f}, {0.03f, 0.004f, 0.03f}, Paint::glow},
    Part{{0, -0.09f, 0.35f}, {0.044f, 0.12f, 0.06f}, Paint::dark},
};
const std::array scatter_parts = {
    Part{{-0.022f, 0.01f, 0.13f}, {0.038f, 0.038f, 0.3f}, Paint::steel},
    Part{{0.022f, 0.01f, 0.13f}, {0.038f, 0.038f, 0.3f}, Paint::steel},
    Part{{0, 0.01f, 0.03f}, {0.09f, 0.046f, 0.014f}, Paint::glow},
    Part{{0, -0.03f, 0.17f}, {0.07f, 0.04f, 0.14f}, Paint::armour},
    Part{{0, 0, 0.35f}, {0.096f, 0.08f, 0.16f}, Paint::dark},
    Part{{0, 0.042f, 0.34f}, {0.06f, 0.006f, 0.05f}, Paint::glow},
    Part{{0, -0.09f, 0.35f}, {0.044f, 0.12f, 0.06f}, Paint::dark},
};
const std::array rail_parts = {
    Part{{0, 0.022f, 0.06f}, {0.022f, 0.012f, 0.44f}, Paint::steel},
    Part{{0, -0.022f, 0.06f}, {0.022f, 0.012f, 0.44f}, Paint::steel},
    Part{{0, 0, 0.1f}, {0.014f, 0.02f, 0.34f}, Paint::glow},
    Part{{0, -0.004f, 0.35f}, {0.06f, 0.07f, 0.2f}, Paint::dark},
    Part{{0, 0.056f, 0.31f}, {0.036f, 0.036f, 0.16f}, Paint::steel},
    Part{{0, 0.056f, 0.392f}, {0.024f, 0.024f, 0.004f}, Paint::glow},
    Part{{0, -0.09f, 0.35f}, {0.044f, 0.12f, 0.06f}, Paint::dark},
};
const std::array launcher_parts = {
    Part{{0, 0.01f, 0.22f}, {0.1f, 0.1f, 0.48f}, Paint::suit},
    Part{{0, 0.01f, 0}, {0.128f, 0.128f, 0.06f}, Paint::dark},
    Part{{0, 0.01f, 0.14f}, {0.108f, 0.108f, 0.02f}, Paint::glow},
    Part{{0, 0.01f, 0.3f}, {0.112f, 0.112f, 0.08f}, Paint::armour},
    Part{{-0.06f, 0.07f, 0.2f}, {0.024f, 0.04f, 0.05f}, Paint::steel},
    Part{{0, -0.09f, 0.35f}, {0.044f, 0.12f, 0.06f}, Paint::dark},
};

const std::array health_parts = {
    Part{{0, 0, 0}, {0.5f, 0.16f, 0.16f}, Paint::glow},
    Part{{0, 0, 0}, {0.16f, 0.5f, 0.16f}, Paint::glow},
    Part{{0, 0, 0}, {0.36f, 0.36f, 0.12f}, Paint::steel},
};
const std::array vest_parts = {
    Part{{0, 0, 0}, {0.42f, 0.36f, 0.2f}, Paint::armour},
    Part{{0, -0.24f, 0}, {0.3f, 0.14f, 0.16f}, Paint::armour},
    Part{{-0.24f, 0.18f, 0}, {0.16f, 0.14f, 0.24f}, Paint::steel},
    Part{{0.24f, 0.18f, 0}, {0.16f, 0.14f, 0.24f}, Paint::steel},
    Part{{0, 0.02f, 0}, {0.2f, 0.08f, 0.22f}, Paint::glow},
};
const std::array ammo_parts = {
    Part{{0, -0.08f, 0}, {0.46f, 0.22f, 0.26f}, Paint::suit},
    Part{{-0.13f, 0.1f, 0}, {0.08f, 0.18f, 0.08f}, Paint::glow},
    Part{{0, 0.1f, 0}, {0.08f, 0.18f, 0.08f}, Paint::glow},
    Part{{0.13f, 0.1f, 0}, {0.08f, 0.18f, 0.08f}, Paint::glow},
};

void add_flag(Painter& painter, const glm::mat4& foot, double seconds) {
    painter.add(foot, std::array{Part{{0, 1.15f, 0}, {0.06f, 2.3f, 0.06f}, Paint::steel}});
    for (int strip = 0; strip < 5; ++strip) {
        const auto along_cloth = static_cast<float>(strip);
        const float wave = 0.025f * along_cloth * static_cast<float>(std::sin(6 * seconds - strip));
        painter.add(foot, std::array{Part{{0.12f + 0.18f * along_cloth, 1.95f, wave},
                                          {0.19f, 0.64f - 0.07f * along_cloth, 0.04f},
                                          Paint::glow}});
    }
}

}  // namespace

glm::vec3 shot_colour(ShotKind kind, bool own) {
    switch (kind) {
        case ShotKind::bolt: return own ? glm::vec3(0.15f, 0.85f, 1.0f) : glm::vec3(1.0f, 0.22f, 0.08f);
        case ShotKind::bank_shot: return own ? glm::vec3(0.2f, 1.0f, 0.4f) : glm::vec3(1.0f, 0.15f, 0.45f);
        case ShotKind::rail: return {0.7f, 0.3f, 1.0f};
        case ShotKind::pellets:
        case ShotKind::both_barrels: return {1.0f, 0.75f, 0.2f};
        case ShotKind::flare: return {1.0f, 0.55f, 0.45f};
        default: return {1.0f, 0.42f, 0.08f};
    }
}

glm::vec3 item_colour(EntityKind kind, const TeamColours& teams) {
    if (const auto weapon = weapon_in(kind)) return shot_colour(type_of(*weapon).first, true);
    if (Item{.kind = kind}.is_flag())
        return glm::max((kind == EntityKind::red_flag ? teams.red : teams.blue).unit() - 0.2f, 0.0f);
    return kind == EntityKind::health   ? glm::vec3(0.1f, 0.8f, 0.2f)
           : kind == EntityKind::armour ? glm::vec3(0.2f, 0.55f, 1.0f)
                                        : glm::vec3(0.8f, 0.7f, 0.3f);
}

std::span<const Part> parts_of(Weapon weapon) {
    const std::array<std::span<const Part>, weapon_types.size()> by_weapon = {blaster_parts, scatter_parts,
                                                                              rail_parts, launcher_parts};
    return by_weapon[static_cast<std::size_t>(weapon)];
}

void add_item(Shapes& shapes, EntityKind kind, glm::vec3 place, double seconds, const FigureLight& light,
              const TeamColours& teams) {
    Painter painter(shapes, light, Rgb{kind == EntityKind::armour ? 0x78a8f0U : 0xe89040U},
                    item_colour(kind, teams));
    if (Item{.kind = kind}.is_flag()) return add_flag(painter, joint(glm::mat4(1), place, 30, 0), seconds);
    const glm::mat4 spinning =
        joint(glm::mat4(1), place + glm::vec3(0, 0.7 + 0.07 * std::sin(2.5 * seconds), 0),
              std::fmod(100 * seconds, 360), 0);
    if (const auto weapon = weapon_in(kind))
        return painter.add(glm::translate(glm::scale(spinning, glm::vec3(2.3f)), {0, 0, -0.2f}),
                           parts_of(*weapon));
    painter.add(spinning, kind == EntityKind::health   ? std::span<const Part>(health_parts)
                          : kind == EntityKind::armour ? std::span<const Part>(vest_parts)
                                                       : ammo_parts);
}

}  // namespace cinder
