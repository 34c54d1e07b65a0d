#include "game/view/effects.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "engine/core/overloaded.hpp"
#include "game/view/figures.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_fadings = 256;

// Shots fly from the eye, but are drawn from the muzzle, and close in on their true line.
glm::dvec3 aside_from(const Launch& launch, double flown) {
    constexpr double closing_distance = 12;
    const glm::dvec3 right = launch.look.right();
    return (right * double{muzzle_offset.x} +
            glm::cross(right, launch.look.direction()) * double{muzzle_offset.y}) *
           std::max(0.0, 1 - flown / closing_distance);
}

double distance_flown(const FlyingShot& shot, const Rules& rules) {
    const Launch& launch = shot.projectile.launch;
    return launch.age_ticks * rules.of(launch.kind).speed / ticks_per_second -
           glm::distance(shot.shown_position, shot.projectile.position);
}

void add_streak(Shapes& glows, const FlyingShot& shot, const Rules& rules, bool own) {
    const Launch& launch = shot.projectile.launch;
    // A dense stream gets smaller bolts, and so stays a stream of bolts.
    const double size =
        std::clamp(rules.of(launch.kind).speed / rules.of(launch.kind).per_second / 3, 0.1, 1.0);
    const double flown = distance_flown(shot, rules);
    const double length = std::min(type_of(launch.kind).falls ? 0.0 : 2.2 * size, flown + muzzle_offset.z);
    if (length < 0) return;
    const glm::dvec3 head = shot.shown_position + aside_from(launch, flown);
    const glm::dvec3 tail = shot.shown_position - glm::normalize(shot.projectile.velocity + 1e-9) * length +
                            aside_from(launch, flown - length);
    const float girth = std::clamp(glm::length(glows.camera().relative(head)) / 6, 0.3f, 1.0f);
    glows.add_glow(
        tail, head,
        (launch.kind == ShotKind::bolt ? 0.3f : 0.45f) * girth * static_cast<float>(std::sqrt(size)),
        shot_colour(launch.kind, own) * 3.0f);
    if (type_of(launch.kind).falls || size < 1) return;
    const double trail = std::min(3.5 * length, flown + muzzle_offset.z);
    glows.add_line(tail,
                   shot.shown_position - glm::normalize(shot.projectile.velocity + 1e-9) * trail +
                       aside_from(launch, flown - trail),
                   2.5f, {shot_colour(launch.kind, own) * 0.7f, 0}, glm::vec4(0));
}

void add_cloud(Shapes& glows, const SmokeCloud& cloud, double seconds, const World& world,
               const Effects::LightAt& light_at) {
    const Camera& camera = glows.camera();
    const glm::dvec3 source = cloud.centre - glm::dvec3(0, 0.8, 0);
    // As far toward the point as smoke could get.
    const auto grey_toward = [&](glm::dvec3 point) {
        return light_at(in_sight(world, source, point) ? point : source) * 0.62f;
    };
    const glm::vec3 grey = grey_toward(source);
    const glm::dvec3 to_camera = camera.position() - cloud.centre;
    // From inside, one patch just ahead does for all of it.
    if (const double depth = 1 - glm::length(to_camera) / cloud.radius; depth > 0)
        return glows.add_puff(camera.position() - glm::dvec3(camera.axes()[2]) * 1.9, 40, grey,
                              static_cast<float>(0.9 + 4 * depth));
    // One that hides, and a ring of smaller ones that billow.
    const glm::dvec3 nearer = glm::normalize(to_camera) * cloud.radius;
    glows.add_puff(cloud.centre + nearer * 0.4, static_cast<float>(1.2 * cloud.radius), grey * 0.7f, 9);
    for (int puff = 0; puff < 9; ++puff) {
        const double turn = 0.2 * seconds * (puff % 2 == 0 ? 1 : -1) + 2.4 * puff;
        const glm::dvec3 aside =
            glm::dvec3(camera.axes()[0]) * std::cos(turn) + glm::dvec3(0, 0.2 + 0.6 * std::sin(turn), 0);
        const auto shade = static_cast<float>(0.95 + 0.3 * std::sin(turn) + 0.15 * (puff % 3));
        glows.add_puff(
            cloud.centre + nearer * (0.5 + 0.03 * puff) + aside * (cloud.radius * (0.2 + 0.05 * puff)),
            static_cast<float>(0.5 * cloud.radius),
            grey_toward(cloud.centre + aside * (0.5 * cloud.radius)) * shade, 1.6f);
    }
}

}  // namespace

void Effects::handle(const ClientEvent& event, const Client& client, const BlockTextures& textures) {
    const glm::dvec3 none(0);
    const LightRules& light = client.replica().rules.light;
    const auto colour_of = [&](Block block) {
        return block.tint().unit() * textures.picture(block.kind(), 0).mean_colour;
    };
    std::visit(
        Overloaded{
            [&](const Launch& launch) {
                if (!type_of(launch.kind).is_instant() || type_of(launch.kind).defaults.damage == 0 ||
                    launch.kind == ShotKind::punch)
                    return;
                add({to_blocks(launch.origin_mm), to_blocks(launch.origin_mm),
                     shot_colour(launch.kind, false), 0, 0.12, light.muzzle});
            },
            [&](const Beam& beam) { handle_beam(beam, beam.launch.owner == client.id()); },
            [&](const WallImpact& hit) {
                const bool is_pellet = type_of(hit.kind).defaults.pellets > 1;
                if (hit.kind != ShotKind::punch)
                    sparks_.burst(hit.point, hit.normal, hit.direction,
                                  shot_colour(hit.kind, hit.owner == client.id()), is_pellet ? 3 : 22);
                if (hit.kind != ShotKind::punch) scorches_.add(hit.point, is_pellet ? 0.14 : 0.36);
                sparks_.chip(
                    hit.point, hit.normal,
                    colour_of(client.replica().world.at(cell_at(hit.point - glm::dvec3(hit.normal) / 2.0))),
                    is_pellet ? 1 : 3, 0.09f);
            },
            [&](const Hit& hit) {
                if (hit.victim != client.id())
                    sparks_.burst(to_blocks(hit.point_mm), none, none,
                                  shot_colour(ShotKind::bolt, hit.owner == client.id()), 14);
            },
            [&](const Blast& blast) {
                const glm::dvec3 centre = to_blocks(blast.point_mm);
                add({centre, centre, shot_colour(ShotKind::rocket, false) * 1.6f, 3.2f, 0.45, light.blast});
                sparks_.burst(centre, none, none, shot_colour(ShotKind::rocket, false), 70);
                scorches_.add(centre, 3.2);
                constexpr double felt_distance = 14;
                if (client.is_playing())
                    shaking_ = std::max(shaking_, 1 - glm::distance(centre, client.eye()) / felt_distance);
            },
            [&](const Breakage& breakage) {
                sparks_.chip(glm::dvec3(breakage.cell) + 0.5, glm::dvec3(0, 1, 0), colour_of(breakage.block),
                             5, 0.24f, true);
            },
            [&](const Death& death) {
                for (const double height : {0.4, 1.0, 1.5})
                    sparks_.burst(to_blocks(death.feet_mm) + glm::dvec3(0, height, 0), none, none,
                                  shot_colour(ShotKind::bolt, false), 40);
            },
            [](const auto&) {},
        },
        event);
}

void Effects::handle_beam(const Beam& beam, bool own) {
    const Launch& launch = beam.launch;
    const glm::dvec3 muzzle = to_blocks(launch.origin_mm) + aside_from(launch, 0) -
                              launch.look.direction() * double{muzzle_offset.z};
    const bool is_rail = launch.kind == ShotKind::rail;
    add({muzzle, beam.end, shot_colour(launch.kind, own), is_rail ? 4.0f : 1.0f, is_rail ? 0.9 : 0.1});
}

void Effects::add(const Fading& fading) {
    if (fadings_.size() < most_fadings) fadings_.push_back(fading);
}

glm::dvec2 Effects::shake_degrees() const {
    return glm::dvec2(std::sin(61 * seconds_), std::sin(47 * seconds_)) * (0.9 * shaking_);
}

void Effects::advance(const Client& client, const Preferences& preferences, double seconds) {
    seconds_ += seconds;
    shaking_ = std::max(shaking_ - 3 * seconds, 0.0);
    flash_strength_ = static_cast<float>(preferences.flashes);
    sparks_.settings = preferences.particles;
    sparks_.advance(client.replica().world, seconds);
    scorches_.advance(seconds);
    for (Fading& fading : fadings_) fading.age += seconds;
    std::erase_if(fadings_, [](const Fading& fading) { return fading.left() <= 0; });
}

void Effects::add_lights(std::vector<Lamp>& lamps, const Client& client) const {
    const LightRules& light = client.replica().rules.light;
    for (const FlyingShot& shot : client.shots().all()) {
        const Launch& launch = shot.projectile.launch;
        const glm::vec3 colour = shot_colour(launch.kind, launch.owner == client.id());
        // In steps, so that a flare at rest is not flooded again each frame.
        const auto burning =
            static_cast<float>(std::min(std::ceil(4 * shot.projectile.seconds_left()) / 8, 1.0));
        if (launch.kind == ShotKind::flare)
            lamps.push_back({cell_at(shot.projectile.position), light.flare, colour * (2.4f * burning)});
        if (type_of(launch.kind).defaults.damage > 0)
            lamps.push_back({cell_at(shot.shown_position), light.bolt, colour * 1.2f});
    }
    for (const Fading& fading : fadings_) {
        if (fading.light_radius > 0)
            lamps.push_back({cell_at(fading.from), fading.light_radius,
                             (fading.colour + 0.2f) * (2 * flash_strength_ * fading.left())});
    }
    sparks_.add_lights(lamps, light.impact, flash_strength_);
}

void Effects::add_solids(Shapes& solids, const Client& client, const LightAt& light_at) const {
    sparks_.add_chips(solids, light_at);
    for (const FlyingShot& shot : client.shots().all()) {
        const glm::vec3 place = solids.camera().relative(shot.shown_position);
        if (!type_of(shot.projectile.launch.kind).stock || glm::length(place) < 1.2f) continue;
        const glm::vec3 lit = light_at(shot.shown_position) * 0.5f;
        const glm::mat4 pointing =
            glm::translate(glm::mat4(1), place) * facing(Look::toward(shot.projectile.velocity).degrees());
        solids.add_box(glm::scale(pointing, {0.13f, 0.13f, 0.34f}), {static_cast<std::size_t>(Paint::steel)},
                       [&](glm::vec3, glm::vec3 normal) { return lit * (0.8f + 0.2f * normal.y); });
    }
}

void Effects::add_glows(Shapes& glows, Shapes& specks, const Client& client) const {
    scorches_.add_stains(glows, client.replica().world);
    for (const FlyingShot& shot : client.shots().all()) {
        if (shot.projectile.launch.kind != ShotKind::smoke)
            add_streak(glows, shot, client.replica().rules, shot.projectile.launch.owner == client.id());
    }
    for (const Fading& fading : fadings_) {
        const float left = fading.left();
        if (fading.light_radius > 0) {
            // Nearer and smaller, so that the wall that it burst on does not cut it in half.
            const float distance = glm::length(glows.camera().relative(fading.from));
            const float share = std::max(1 - 0.6f * fading.radius / (distance + 1e-3f), 0.3f);
            const glm::dvec3 centre = glm::mix(glows.camera().position(), fading.from, double{share});
            glows.add_glow(centre, centre, share * fading.radius * (1.1f - 0.7f * left * left),
                           fading.colour * ((0.6f + 1.9f * flash_strength_) * left));
            continue;
        }
        const glm::vec4 colour(fading.colour * left, 0.5f * left);
        glows.add_line(fading.from, fading.to, fading.radius * (0.4f + left), colour, colour);
    }
    sparks_.add_glows(glows, specks);
}

void Effects::add_smoke(Shapes& puffs, const Client& client, const LightAt& light_at) const {
    for (const SmokeCloud& cloud : client.shots().clouds())
        add_cloud(puffs, cloud, seconds_, client.replica().world, light_at);
}

}  // namespace cinder
