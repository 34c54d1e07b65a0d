#include "game/view/game_view.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "engine/core/overloaded.hpp"
#include "engine/light/nearest_lamps.hpp"
#include "game/view/atmospheres.hpp"
#include "game/view/build_marks.hpp"
#include "game/view/debug_lines.hpp"
#include "game/view/shelter.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_moving_lights = 96;
constexpr double longest_game_step = 0.25;

// A level shows once this much of it is ready, or after this long whatever is missing.
constexpr float presentable_distance = 64;
constexpr double longest_loading_seconds = 2;
constexpr Duration loading_patience = 30ms;
// Long enough for a block placed by hand to show in the very next frame.
constexpr Duration edit_patience = 8ms;
constexpr std::size_t most_chunks_awaited = 8;

struct Detail {
    Filtering filtering;
    Shading shading;
    int grass_blades;
    float grass_reach;
};

// In the order of Quality, after automatic.
constexpr std::array details = {Detail{Filtering::nearest, Shading::matte, 5, 15},
                                Detail{Filtering::trilinear, Shading::glints, 12, 26},
                                Detail{Filtering::anisotropic, Shading::relief, 22, 44}};

EntityKind item_of(const Flag& flag) {
    return flag.team == Team::red ? EntityKind::red_flag : EntityKind::blue_flag;
}

// Empty while we carry it ourselves.
std::optional<glm::dvec3> foot_of(const Flag& flag, const Client& client) {
    if (flag.place != FlagPlace::carried) return to_blocks(flag.position_mm);
    for (const auto& [id, pose] : client.others()) {
        if (id == flag.carrier) return pose.feet + glm::dvec3(0, 0.4, 0);
    }
    return std::nullopt;
}

}  // namespace

Camera GameView::camera_for(const Client& client, glm::ivec2 pixels) const {
    const auto watched = client.watched();
    const PlayerState& viewer = watched ? watched->pose.state : client.self();
    glm::dvec3 eye = watched ? watched->pose.feet + viewer.body.eye() - viewer.body.feet() : client.eye();
    glm::dvec2 look = watched ? watched->pose.look_degrees : client.controls().look_degrees();
    double zoom = client.zoom();
    if (const auto killer = client.killer()) {
        const glm::dvec3 line = killer->pose.feet + glm::dvec3(0, 1.2, 0) - eye;
        look = Look::toward(line).degrees();
        zoom = std::clamp(glm::length(line) / 10, 1.0, 4.0);
    } else if (!viewer.is_alive()) {
        eye.y = viewer.body.feet().y + 0.4;
    }
    const double fov =
        2 * glm::degrees(std::atan(std::tan(glm::radians(preferences_.field_of_view_degrees) / 2) / zoom));
    const int fog = client.replica().settings.fog_distance;
    return {eye, look + effects_.shake_degrees() * preferences_.motion, fov, pixels,
            static_cast<float>(fog > 0 ? std::clamp(fog, 8, preferences_.view_distance)
                                       : preferences_.view_distance)};
}

Result<std::unique_ptr<GameView>> GameView::load(const Path& assets, const Preferences& preferences,
                                                 const std::shared_ptr<const BlockTextures>& textures) {
    auto world = WorldRenderer::load(assets, textures);
    CINDER_TRY(world);
    auto sky = SkyRenderer::load(assets);
    CINDER_TRY(sky);
    auto shapes = ShapeRenderer::load(assets);
    CINDER_TRY(shapes);
    auto loose_blocks = LooseBlocks::load(assets, textures);
    CINDER_TRY(loose_blocks);
    return std::unique_ptr<GameView>(new GameView(preferences, std::move(*world), std::move(*sky),
                                                  std::move(*shapes), std::move(*loose_blocks), textures));
}

GameView::GameView(const Preferences& preferences, WorldRenderer world, SkyRenderer sky, ShapeRenderer shapes,
                   LooseBlocks loose_blocks, std::shared_ptr<const BlockTextures> textures)
    : preferences_(preferences),
      world_renderer_(std::move(world)),
      sky_renderer_(std::move(sky)),
      shape_renderer_(std::move(shapes)),
      loose_blocks_(std::move(loose_blocks)),
      textures_(std::move(textures)) {}

void GameView::handle(const ClientEvent& event, const Client& client) {
    effects_.handle(event, client, *textures_);
    cast_.handle(event, client);
}

void GameView::update(const Client& client, const Camera& camera, double seconds) {
    const Replica& replica = client.replica();
    const Duration patience = follow_world(client);
    atmosphere_ =
        atmosphere_of(felt_settings(replica.settings, replica.rules), replica.entities, camera.position());
    atmosphere_.light_bands =
        preferences_.style == PictureStyle::pixel ? static_cast<float>(preferences_.light_bands) : 0;
    if (preferences_.has_work_light && client.is_building())
        atmosphere_.light.ambient = add_light(
            atmosphere_.light.ambient, glm::vec3(static_cast<float>(preferences_.work_light_strength)));
    atmosphere_.light.occlusion = static_cast<float>(preferences_.occlusion);
    scenery_.set_ambience(atmosphere_.light);

    seconds_in_level_ += seconds;
    const double passed = to_seconds(client.game_time() - std::exchange(shown_time_, client.game_time()));
    double game_seconds = client.self().frozen ? 0 : std::clamp(passed, 0.0, longest_game_step);
    if (std::exchange(shown_cuts_, client.cuts()) != client.cuts()) {
        effects_ = {};
        cast_ = {};
        // Long enough for every figure to reach its pose.
        game_seconds = longest_game_step;
        cast_.advance(client, game_seconds);
    }
    effects_.advance(client, preferences_, game_seconds);
    cast_.advance(client, game_seconds);

    moving_lamps_ = moving_lamps(client, camera);
    world_renderer_.apply(scenery_.update({camera.position(), camera.distance()}, moving_lamps_, patience));
    atmosphere_ = sheltered(atmosphere_, replica.world, scenery_, camera);
    presentable_ = presentable_ || scenery_.is_settled(presentable_distance) ||
                   seconds_in_level_ > longest_loading_seconds;
}

// Returns how long this frame may wait for the workers.
Duration GameView::follow_world(const Client& client) {
    const Replica& replica = client.replica();
    const bool new_level = std::exchange(shown_world_, replica.world_number) != replica.world_number;
    const bool edited = std::exchange(shown_edits_, client.shown_version()) != client.shown_version();
    if (new_level) {
        scenery_.clear();
        effects_ = {};
        cast_ = {};
        presentable_ = false;
        seconds_in_level_ = 0;
    }
    const std::size_t changed_chunks = new_level || edited ? scenery_.set_world(client.shown_world()) : 0;
    if (!presentable_) return loading_patience;
    return edited && changed_chunks <= most_chunks_awaited ? edit_patience : Duration::zero();
}

std::vector<Lamp> GameView::moving_lamps(const Client& client, const Camera& camera) const {
    std::vector<Lamp> lamps;
    effects_.add_lights(lamps, client);
    Machinery::add_lights(lamps, client);
    for (const Flag& flag : client.replica().match.flags) {
        if (client.replica().rules.mode == Mode::play)
            lamps.push_back(
                {cell_at(foot_of(flag, client).value_or(client.self().body.feet()) + glm::dvec3(0, 0.5, 0)),
                 client.replica().rules.light.flag, item_colour(item_of(flag), preferences_.team_colours())});
    }
    for (Lamp& lamp : lamps) lamp.colour *= static_cast<float>(client.replica().rules.light.strength);
    std::erase_if(lamps, [&](const Lamp& lamp) { return !camera.may_see(lamp.reach().grown(1)); });
    std::ranges::sort(lamps, {},
                      [&](const Lamp& lamp) { return camera.distance_to(Box::around(lamp.cell)); });
    lamps.resize(std::min(lamps.size(), most_moving_lights));
    return lamps;
}

Finish GameView::prepare(const Client& client, const Camera& camera, Quality quality,
                         std::vector<Material> materials) {
    const Instruments& instruments = preferences_.instruments;
    const Detail& detail = details.at(static_cast<std::size_t>(quality) - 1);
    style_ = {.culling = {instruments.cull_frustum, instruments.cull_facing, instruments.cull_occlusion},
              .filtering = detail.filtering,
              .wireframe = instruments.wireframe,
              .light_only = instruments.light_only,
              .shading = instruments.light_only ? Shading::matte : detail.shading,
              .materials = std::move(materials),
              .grass = {static_cast<int>(std::lround(detail.grass_blades * preferences_.grass)),
                        std::min(detail.grass_reach, camera.distance() * 0.6f), seconds_in_level_}};
    if (style_.shading == Shading::matte) return {};
    style_.glinting_lamps =
        nearest_lamps(client.shown_world(), moving_lamps_,
                      camera.position() - glm::dvec3(camera.axes()[2]) * 6.0, lamps_for(style_.shading));
    style_.has_shadows =
        quality == Quality::high && preferences_.has_shadows && brightest(atmosphere_.light.sun) > 0;
    if (style_.has_shadows) draw_shadows(client, camera);
    return {static_cast<float>(1.6 * preferences_.glow),
            quality == Quality::high && preferences_.smooths_edges};
}

void GameView::draw_shadows(const Client& client, const Camera& camera) {
    Shapes casters(camera);
    Shapes unused(camera);
    cast_.add_shadows(casters, client, SunShadows::cascade_radii.back());
    add_items(casters, unused, client);
    for (const Box& box_mm : client.replica().machines.boxes_mm(client.shown_tick()))
        casters.add_bright_box(
            glm::scale(
                glm::translate(glm::mat4(1), camera.relative(to_blocks(box_mm.min + box_mm.max) / 2.0)),
                glm::vec3(to_blocks(box_mm.size()))),
            {});
    world_renderer_.draw_shadows(camera, casters);
}

void GameView::draw(const Client& client, const Camera& camera, const Builder* builder) {
    const Instruments& instruments = preferences_.instruments;
    world_renderer_.draw_opaque(camera, atmosphere_, style_, client.shown_world().kinds());
    machinery_.add_movers(loose_blocks_, client, camera, scenery_);
    loose_blocks_.draw_solid(camera, atmosphere_);
    sky_renderer_.draw(camera, atmosphere_, seconds_in_level_);
    Shapes glows(camera);
    draw_solids(client, glows);
    world_renderer_.draw_glass(camera, atmosphere_, style_);

    Shapes specks(camera);
    effects_.add_glows(glows, specks, client);
    if (atmosphere_.nebula && preferences_.particles.amount > 0)
        add_motes(specks, *atmosphere_.nebula, seconds_in_level_,
                  [this](glm::ivec3 cell) { return scenery_.sky_at(cell) > 0.5f; });
    shape_renderer_.draw(specks, ShapeRenderer::Kind::specks, glow_pass, atmosphere_);
    effects_.add_smoke(glows, client, [this](glm::dvec3 point) { return light_at(point); });
    add_bot_views(glows, client);
    Shapes through_walls(camera);
    if (builder) add_build_marks({glows, through_walls, loose_blocks_}, *builder, client);
    loose_blocks_.draw_see_through(camera, atmosphere_);
    if (instruments.chunk_borders) add_chunk_borders(glows);
    if (instruments.colliders) add_colliders(glows, client, effects_.sparks());
    shape_renderer_.draw(glows, ShapeRenderer::Kind::soft, glow_pass, atmosphere_);
    shape_renderer_.draw(through_walls, ShapeRenderer::Kind::soft, overlay_pass, atmosphere_);
    if (preferences_.hud_visible && client.self().is_alive() && client.self().is_armed() &&
        client.zoom() == 1)
        draw_weapon(client, camera);
}

glm::vec3 GameView::light_at(glm::dvec3 point) {
    const glm::vec4 light = scenery_.light_at(point);
    return add_light(light, atmosphere_.light.sun * light.a);
}

void GameView::draw_solids(const Client& client, Shapes& glows) {
    Shapes solids(glows.camera(), textures_.get());
    Shapes outlines(glows.camera(), textures_.get());
    cast_.add_figures(solids, outlines, client, scenery_, preferences_.team_colours(),
                      client.id() != onlooker);
    if (preferences_.hud_visible) cast_.add_own_legs(solids, client, scenery_, preferences_.team_colours());
    effects_.add_solids(solids, client, [this](glm::dvec3 point) { return light_at(point); });
    add_items(solids, glows, client);
    for (const Entity& portal : client.replica().machines.portals())
        add_portal(solids, glows, portal, seconds_in_level_);
    // The outlines are larger copies that leave no depth, so the bodies cover all but their rim.
    shape_renderer_.draw(outlines, ShapeRenderer::Kind::boxes, {.cull_back_faces = true}, atmosphere_);
    shape_renderer_.draw(solids, ShapeRenderer::Kind::boxes, solid_pass, atmosphere_);
}

void GameView::add_items(Shapes& solids, Shapes& glows, const Client& client) {
    const Camera& camera = solids.camera();
    const TeamColours teams = preferences_.team_colours();
    const auto add = [&](EntityKind kind, glm::dvec3 foot) {
        if (!camera.may_see(Box::around(cell_at(foot), 2))) return;
        const glm::dvec3 middle = foot + glm::dvec3(0, 0.7, 0);
        add_item(solids, kind, camera.relative(foot), seconds_in_level_,
                 FigureLight::sample(scenery_, middle - 0.25, middle + 0.25, camera.position()), teams);
        glows.add_glow(middle, middle, 0.8f, item_colour(kind, teams) * 0.5f);
    };
    if (client.replica().rules.mode == Mode::create) {
        for (const auto& [id, entity] : client.replica().entities) {
            if (entity.is_item()) add(entity.kind, floor_middle(entity.cell));
        }
        return;
    }
    for (const auto& [item, is_there] : client.replica().pickups) {
        if (is_there) add(item.kind, glm::dvec3(item.cell) + glm::dvec3(0.5, 0, 0.5));
    }
    for (const Flag& flag : client.replica().match.flags) {
        if (const auto foot = foot_of(flag, client)) add(item_of(flag), *foot);
        const glm::dvec3 home = to_blocks(flag.home_mm);
        glows.add_box_edges(home - glm::dvec3(0.7, -0.02, 0.7), home + glm::dvec3(0.7, 0.1, 0.7), 2.5f,
                            {item_colour(item_of(flag), teams), 0});
    }
}

void GameView::draw_weapon(const Client& client, const Camera& camera) {
    const PlayerState& self = client.self();
    const Animator& animator = cast_.animator(client.id());
    const glm::vec3 glow = shot_colour(type_of(self.body.weapon).first, true);
    Shapes hands(camera, textures_.get());
    Painter painter(
        hands,
        FigureLight::sample(scenery_, camera.position() - 0.15, camera.position() + 0.15, camera.position()),
        armour_of(*client.replica().entry_of(client.id()), self.team, preferences_.team_colours()), glow);
    const glm::dvec3 muzzle =
        camera.position() +
        glm::dvec3(add_own_hands(painter, camera, animator, self.body.weapon, preferences_.motion));
    shape_renderer_.draw_in_front(hands, ShapeRenderer::Kind::boxes, solid_pass, atmosphere_);
    if (animator.recoil() < 0.2) return;
    Shapes flash(camera);
    flash.add_glow(muzzle, muzzle, 0.13f,
                   glow * static_cast<float>(3 * preferences_.flashes * animator.recoil()));
    shape_renderer_.draw_in_front(flash, ShapeRenderer::Kind::soft, glow_pass, atmosphere_);
}

}  // namespace cinder
