#include "game/view/game_view.hpp"

#include <algorithm>

#include "engine/core/overloaded.hpp"
#include "game/view/atmospheres.hpp"
#include "game/view/build_cursor.hpp"
#include "game/view/debug_lines.hpp"
#include "game/view/shelter.hpp"

namespace cinder {
namespace {

constexpr int bolt_light_radius = 7;
constexpr float bolt_light_strength = 1.2f;
constexpr std::size_t most_moving_lights = 96;

// A level shows once this much of it is ready, or after this long whatever is missing.
constexpr float presentable_distance = 64;
constexpr double longest_loading_seconds = 2;
constexpr Duration loading_patience = 30ms;
// Long enough for a block placed by hand to show in the very next frame.
constexpr Duration edit_patience = 8ms;

// A bolt flies from the eye, but is drawn from the muzzle, and closes in on its true line.
glm::dvec3 shown_position(const BoltLaunch& launch, double flown) {
    constexpr double closing_distance = 12;
    const glm::dvec3 forward = glm::normalize(to_blocks(launch.velocity_mm_s));
    const glm::dvec3 right = glm::cross(forward, glm::dvec3(0, 1, 0));
    const glm::dvec3 aside =
        right * double{muzzle_offset.x} + glm::cross(right, forward) * double{muzzle_offset.y};
    return to_blocks(launch.origin_mm) + forward * flown +
           aside * std::max(0.0, 1 - flown / closing_distance);
}

// `spacing` is the distance to the next bolt. A dense stream gets smaller ones, and stays a stream of bolts.
void add_bolt(Shapes& glows, const FlyingBolt& bolt, bool own, double spacing) {
    const double size = std::clamp(spacing / 3, 0.1, 1.0);
    const double length = 2.2 * size;
    const double muzzle = -muzzle_offset.z;
    const double flown = glm::length(to_blocks(bolt.launch.velocity_mm_s)) * bolt.age_seconds;
    if (flown <= muzzle) return;
    const glm::dvec3 head = shown_position(bolt.launch, flown);
    const glm::dvec3 tail = shown_position(bolt.launch, std::max(muzzle, flown - length));
    const float girth = std::clamp(glm::length(glows.camera().relative(head)) / 6, 0.3f, 1.0f);
    glows.add_glow(tail, head, 0.3f * girth * static_cast<float>(std::sqrt(size)), bolt_colour(own) * 3.0f);
}

}  // namespace

Camera camera_of(const Client& client, const Preferences& preferences, glm::ivec2 pixels) {
    const auto watched = client.watched();
    const glm::dvec3 eye = watched ? watched->pose.feet + to_blocks(along(1, eye_height_mm)) : client.eye();
    const glm::dvec3 slump(0, (watched ? watched->pose.state : client.self()).is_alive() ? 0 : -1.2, 0);
    return {eye + slump, watched ? watched->pose.look_degrees : client.controls().look_degrees(),
            preferences.field_of_view_degrees, pixels, static_cast<float>(preferences.view_distance)};
}

Result<std::unique_ptr<GameView>> GameView::load(const Path& assets,
                                                 const std::shared_ptr<const BlockTextures>& textures) {
    auto world = WorldRenderer::load(assets, textures);
    CINDER_TRY(world);
    auto sky = SkyRenderer::load(assets);
    CINDER_TRY(sky);
    auto shapes = ShapeRenderer::load(assets);
    CINDER_TRY(shapes);
    return std::unique_ptr<GameView>(
        new GameView(std::move(*world), std::move(*sky), std::move(*shapes), textures));
}

GameView::GameView(WorldRenderer world, SkyRenderer sky, ShapeRenderer shapes,
                   std::shared_ptr<const BlockTextures> textures)
    : world_renderer_(std::move(world)),
      sky_renderer_(std::move(sky)),
      shape_renderer_(std::move(shapes)),
      textures_(std::move(textures)) {}

void GameView::handle(const ClientEvent& event, const Client& client) {
    const auto colour_of = [&](PlayerId owner) { return bolt_colour(owner == client.id()); };
    const glm::dvec3 none(0);
    std::visit(Overloaded{
                   [&](const BoltLaunch& launch) { recoil_ = launch.owner == client.id() ? 1 : recoil_; },
                   [&](const WallImpact& hit) {
                       sparks_.burst(hit.point, hit.normal, hit.direction, colour_of(hit.owner), 22);
                       const Block block =
                           client.replica().world.at(cell_at(hit.point - glm::dvec3(hit.normal) / 2.0));
                       sparks_.chip(hit.point, hit.normal,
                                    block.tint().unit() * textures_->picture(block.kind(), 0).mean_colour, 4);
                   },
                   [&](const BoltHit& hit) {
                       if (hit.victim != client.id())
                           sparks_.burst(to_blocks(hit.point_mm), glm::sign(hit.normal), none,
                                         colour_of(hit.owner), 14);
                   },
                   [&](const Death& death) {
                       for (const double height : {0.4, 1.0, 1.5}) {
                           sparks_.burst(to_blocks(death.feet_mm) + glm::dvec3(0, height, 0), none, none,
                                         bolt_colour(false), 40);
                       }
                   },
                   [](const Notice&) {},
               },
               event);
}

void GameView::update(const Client& client, const Camera& camera, double seconds) {
    const Replica& replica = client.replica();
    const Duration patience = follow_world(replica);
    atmosphere_ = atmosphere_of(replica.settings);
    scenery_.set_ambience(atmosphere_.light);

    seconds_in_level_ += seconds;
    sparks_.advance(replica.world, seconds);
    recoil_ *= std::exp(-16 * seconds);
    for (const OtherPlayer& other : client.others())
        strides_[other.id] += glm::length(other.pose.velocity) * seconds;
    if (client.self().body.on_ground)
        strides_[client.id()] += glm::length(to_blocks(client.self().body.velocity_mm_s)) * seconds;

    world_renderer_.apply(
        scenery_.update({camera.position(), camera.distance()}, moving_lamps(client, camera), patience));
    atmosphere_ = sheltered(atmosphere_, replica.world, scenery_, camera);
    presentable_ = presentable_ || scenery_.is_settled(presentable_distance) ||
                   seconds_in_level_ > longest_loading_seconds;
}

// Returns how long this frame may wait for the workers.
Duration GameView::follow_world(const Replica& replica) {
    const bool new_level = std::exchange(shown_world_, replica.world_number) != replica.world_number;
    const bool edited = std::exchange(shown_edits_, replica.edit_count) != replica.edit_count;
    if (new_level) {
        scenery_.clear();
        sparks_ = {};
        presentable_ = false;
        seconds_in_level_ = 0;
    }
    if (new_level || edited) scenery_.set_world(replica.world);
    if (!presentable_) return loading_patience;
    return edited ? edit_patience : Duration::zero();
}

std::vector<Lamp> GameView::moving_lamps(const Client& client, const Camera& camera) const {
    std::vector<Lamp> lamps;
    for (const FlyingBolt& bolt : client.bolts()) {
        lamps.push_back({cell_at(bolt.launch.position(bolt.age_seconds)), bolt_light_radius,
                         bolt_colour(bolt.launch.owner == client.id()) * bolt_light_strength});
    }
    sparks_.add_lights(lamps);
    std::erase_if(lamps, [&](const Lamp& lamp) { return !camera.may_see(lamp.reach().grown(1)); });
    std::ranges::sort(lamps, {},
                      [&](const Lamp& lamp) { return camera.distance_to(Box::around(lamp.cell)); });
    lamps.resize(std::min(lamps.size(), most_moving_lights));
    return lamps;
}

void GameView::draw(const Client& client, const Camera& camera, const Preferences& preferences,
                    Quality quality, const std::optional<RayHit>& build_aim) {
    const Instruments& instruments = preferences.instruments;
    const Filtering filtering = quality == Quality::high     ? Filtering::anisotropic
                                : quality == Quality::medium ? Filtering::trilinear
                                                             : Filtering::nearest;
    world_renderer_.draw_opaque(
        camera, atmosphere_,
        {{instruments.cull_frustum, instruments.cull_facing, instruments.cull_occlusion},
         filtering,
         instruments.wireframe,
         instruments.light_only});
    sky_renderer_.draw(camera, atmosphere_, seconds_in_level_);
    draw_solids(client, camera);
    world_renderer_.draw_glass(camera, atmosphere_);

    const Rules& rules = client.replica().rules;
    Shapes glows(camera);
    for (const FlyingBolt& bolt : client.bolts())
        add_bolt(glows, bolt, bolt.launch.owner == client.id(), rules.bolt_speed / rules.bolts_per_second);
    sparks_.add_glows(glows);
    if (build_aim) add_build_cursor(glows, *build_aim);
    if (instruments.chunk_borders) add_chunk_borders(glows);
    if (instruments.colliders) add_colliders(glows, client, sparks_);
    shape_renderer_.draw(glows, glow_pass, atmosphere_);
    if (preferences.hud_visible && client.self().is_alive() && !client.self().flying)
        draw_weapon(client, camera);
}

void GameView::draw_solids(const Client& client, const Camera& camera) {
    Shapes bodies(camera);
    Shapes outlines(camera);
    for (const auto& [id, pose] : client.others()) {
        const glm::dvec3 chest = pose.feet + glm::dvec3(0, 1.2, 0);
        // Players pass through each other, and a figure seen from inside would fill the screen.
        const bool around_the_camera = glm::length(camera.relative(chest)) < 0.75f;
        if (around_the_camera || !camera.may_see(Box::around(cell_at(chest), 2))) continue;
        const Box body_mm = player_box_mm(to_mm(pose.feet)).grown(-1);
        add_figure(
            bodies, outlines, client.replica().entry_of(id)->colour, pose, strides_[id],
            FigureLight::sample(scenery_, to_blocks(body_mm.min), to_blocks(body_mm.max), camera.position()));
    }
    sparks_.add_chips(bodies, [&](glm::dvec3 point) {
        const glm::vec4 light = scenery_.light_at(point);
        return add_light(light, atmosphere_.light.sun * light.a);
    });
    // The outlines are larger copies that leave no depth, so the bodies cover all but their rim.
    shape_renderer_.draw(outlines, {.cull_back_faces = true}, atmosphere_);
    shape_renderer_.draw(bodies, solid_pass, atmosphere_);
}

void GameView::draw_weapon(const Client& client, const Camera& camera) {
    const double step = strides_[client.id()] * 0.95;
    const glm::vec3 sway(0.008 * std::sin(step), 0.006 * std::cos(2 * step) + 0.012 * recoil_,
                         0.07 * recoil_);
    Shapes weapon(camera);
    add_held_blaster(
        weapon, sway,
        FigureLight::sample(scenery_, camera.position() - 0.15, camera.position() + 0.15, camera.position()));
    shape_renderer_.draw_in_front(weapon, solid_pass, atmosphere_);

    if (recoil_ < 0.2) return;
    Shapes flash(camera);
    const glm::dvec3 muzzle = camera.position() + glm::dvec3(camera.axes() * (muzzle_offset + sway));
    flash.add_glow(muzzle, muzzle, 0.13f, (bolt_colour(true) + 0.5f) * static_cast<float>(2 * recoil_));
    shape_renderer_.draw_in_front(flash, glow_pass, atmosphere_);
}

}  // namespace cinder
