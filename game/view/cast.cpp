#include "game/view/cast.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace cinder {
namespace {

constexpr double near_enough_to_see = 6;

constexpr double seconds_shown_by_a_shot = 0.8;
constexpr double seconds_fallen = 2;
constexpr std::size_t most_fallen = 12;
constexpr float outline_pixels = 2;
// Nothing on an enemy glows in the dark.
const glm::vec3 no_glow(-0.2f);

// Glass stops the ray, and may hide nothing.
bool is_in_open_view(const World& world, glm::dvec3 from, glm::dvec3 to) {
    const auto hit = sweep_ray(world, from, to - from);
    return !hit || hit->distance == 0 || !world.kind_at(hit->block).opaque;
}

FigureLight light_on(const Pose& pose, Scenery& scenery, const Camera& camera) {
    const Box body_mm = player_box_mm(to_mm(pose.feet), pose.state.body.height_mm()).grown(-1);
    return FigureLight::sample(scenery, to_blocks(body_mm.min), to_blocks(body_mm.max), camera.position());
}

std::optional<Weapon> weapon_held(const PlayerState& state, const Animator& animator) {
    return animator.arms().grip > 0.5f ? std::optional(state.body.weapon) : std::nullopt;
}

}  // namespace

void Cast::handle(const ClientEvent& event, const Client& client) {
    if (const auto* death = std::get_if<Death>(&event);
        death && death->victim != client.id() && client.replica().entry_of(death->victim)) {
        if (fallen_.size() == most_fallen) fallen_.erase(fallen_.begin());
        Pose& pose = fallen_
                         .emplace_back(Fallen{std::exchange(actors_[death->victim], {}),
                                              *client.replica().entry_of(death->victim)})
                         .actor.pose;
        pose.feet = to_blocks(death->feet_mm);
        pose.state.health = 0;
    }
    const auto* launch = std::get_if<Launch>(&event);
    if (!launch) return;
    Actor& actor = actors_[launch->owner];
    if (launch->kind == ShotKind::punch) actor.animator.punch();
    if (launch->kind > ShotKind::grenade) return;
    actor.animator.fire();
    actor.seconds_given_away = seconds_shown_by_a_shot;
}

void Cast::advance(const Client& client, double seconds) {
    std::vector<OtherPlayer> players = client.others();
    const Body& own = client.self().body;
    players.push_back({client.id(),
                       {client.eye() - own.eye() + own.feet(), client.controls().look_degrees(),
                        to_blocks(own.velocity_mm_s), client.self()}});
    for (const auto& [id, pose] : players) {
        actors_[id].animator.advance(actors_[id].pose = pose, seconds);
        actors_[id].seconds_given_away -= seconds;
    }
    for (auto& [actor, entry, age] : fallen_) {
        constexpr double sinking_speed = 9;
        const BoxMove drop =
            sweep_box(client.replica().world, player_box_mm(to_mm(actor.pose.feet), crouched_height_mm),
                      to_mm({0, -sinking_speed * seconds, 0}));
        actor.pose.feet += to_blocks(drop.moved_mm);
        actor.animator.advance(actor.pose, seconds);
        age += seconds;
    }
    std::erase_if(fallen_, [](const Fallen& fallen) { return fallen.seconds >= seconds_fallen; });
}

Skeleton Cast::skeleton_for(const Actor& actor, const Camera& camera, float size) {
    return skeleton_of(
        actor.animator,
        glm::scale(glm::translate(glm::mat4(1), camera.relative(actor.pose.feet)), {1, size, 1}),
        actor.pose.look_degrees);
}

void Cast::add_own_legs(Shapes& bodies, const Client& client, Scenery& scenery,
                        const TeamColours& teams) const {
    Actor own = actors_[client.id()];
    const Camera& camera = bodies.camera();
    if (!own.pose.state.is_present() || own.pose.state.flying ||
        !camera.may_see(Box::around(cell_at(own.pose.feet))))
        return;
    Painter painter(bodies, light_on(own.pose, scenery, camera),
                    armour_of(*client.replica().entry_of(client.id()), own.pose.state.team, teams), no_glow);
    // A little behind the eye, as a body is.
    own.pose.feet -= Look::from_degrees(own.pose.look_degrees).level_forward() * 0.34;
    add_lower_body(painter, skeleton_for(own, camera));
}

void Cast::add_shadows(Shapes& casters, const Client& client, float reach) const {
    Painter painter(casters, {}, {}, no_glow);
    const auto add = [&](const Actor& actor) {
        if (glm::length(casters.camera().relative(actor.pose.feet)) < reach)
            add_figure(painter, skeleton_for(actor, casters.camera()),
                       weapon_held(actor.pose.state, actor.animator));
    };
    for (const auto& [id, pose] : client.others()) add(actors_[id]);
    if (client.self().is_present() && !client.self().flying) add(actors_[client.id()]);
}

void Cast::add_figures(Shapes& bodies, Shapes& outlines, const Client& client, Scenery& scenery,
                       const TeamColours& teams, bool outlines_show) {
    const Camera& camera = bodies.camera();
    const std::vector<SmokeCloud> clouds = client.shots().clouds();
    const std::optional<OtherPlayer> killer = client.killer();
    revealed_.reset();
    figures_drawn_ = 0;
    for (const auto& [actor, entry, age] : fallen_) {
        Painter painter(bodies, light_on(actor.pose, scenery, camera),
                        armour_of(entry, actor.pose.state.team, teams), no_glow);
        add_figure(painter,
                   skeleton_for(actor, camera, static_cast<float>(std::min(3 * (seconds_fallen - age), 1.0))),
                   {});
    }
    for (const auto& [id, pose] : client.others()) {
        const glm::dvec3 chest = pose.feet + pose.state.body.chest() - pose.state.body.feet();
        const double distance = glm::distance(camera.position(), chest);
        // Players pass through each other, and a figure seen from inside would fill the screen.
        if (distance < 0.75 || !camera.may_see(Box::around(cell_at(chest), 2)) ||
            smoke_hides(clouds, camera.position(), chest))
            continue;
        // Most figures in a crowd are behind walls, and without a GPU they are dear to draw.
        const auto shows = [&](glm::vec2 offset) {
            return is_in_open_view(
                client.replica().world, camera.position(),
                chest + glm::dvec3(camera.axes()[0] * offset.x) + glm::dvec3(0, offset.y, 0));
        };
        if (distance > near_enough_to_see &&
            std::ranges::none_of(
                std::initializer_list<glm::vec2>{
                    {0, 0}, {0, 0.7}, {0, -0.7}, {0.6, 0.4}, {-0.6, 0.4}, {0.3, -0.3}, {-0.3, -0.3}},
                shows))
            continue;

        const FigureLight light = light_on(pose, scenery, camera);
        const bool is_enemy = are_enemies(client.self(), pose.state);
        const bool is_lit = brightest(light.on_surface(camera.relative(chest), {0, 1, 0})) >
                            client.replica().rules.light.outline_from;
        revealed_[id] = !is_enemy || client.self().flying || is_lit || distance < near_enough_to_see ||
                        actors_[id].seconds_given_away > 0 || (killer && killer->id == id);
        const glm::vec3 outline =
            !is_enemy ? teams.ally.unit()
                      : glm::mix(teams.enemy.unit(), glm::vec3(1), pose.state.is_protected ? 0.5f : 0);
        Painter painter(bodies, light, armour_of(*client.replica().entry_of(id), pose.state.team, teams),
                        revealed_[id] ? shot_colour(type_of(pose.state.body.weapon).first, false) : no_glow);
        if (revealed_[id] && outlines_show)
            painter.outline_into(
                outlines, std::min(outline_pixels * camera.pixel_size() * static_cast<float>(distance), 0.2f),
                outline);
        add_figure(painter, skeleton_for(actors_[id], camera), weapon_held(pose.state, actors_[id].animator));
        ++figures_drawn_;
    }
}

}  // namespace cinder
