#include "game/view/cast.hpp"

namespace cinder {
namespace {

constexpr double near_enough_to_see = 6;

constexpr double seconds_shown_by_a_shot = 0.8;

// Glass stops the ray, and may hide nothing.
bool is_in_open_view(const World& world, glm::dvec3 from, glm::dvec3 to) {
    const auto hit = sweep_ray(world, from, to - from);
    return !hit || hit->distance == 0 || !world.kind_at(hit->block).opaque;
}

}  // namespace

void Cast::handle(const ClientEvent& event) {
    const auto* launch = std::get_if<Launch>(&event);
    if (!launch) return;
    Bearing& bearing = bearings_[launch->owner];
    if (launch->kind == ShotKind::punch)
        std::tie(bearing.punch, bearing.punches_left) = std::pair(1.0, !bearing.punches_left);
    if (launch->kind > ShotKind::grenade) return;
    bearing.recoil = 1;
    seconds_given_away_[launch->owner] = seconds_shown_by_a_shot;
}

void Cast::advance(const Client& client, double seconds) {
    for (Bearing& bearing : bearings_) {
        bearing.recoil *= std::exp(-16 * seconds);
        bearing.punch *= std::exp(-7 * seconds);
    }
    for (double& left : seconds_given_away_) left -= seconds;
    for (const auto& [id, pose] : client.others()) {
        bearings_[id].stride += glm::length(pose.velocity) * seconds;
        bearings_[id].crouch =
            std::clamp(bearings_[id].crouch + (pose.state.body.crouched ? 8 : -8) * seconds, 0.0, 1.0);
    }
    if (client.self().body.on_ground)
        bearings_[client.id()].stride += glm::length(to_blocks(client.self().body.velocity_mm_s)) * seconds;
}

void Cast::add_figures(Shapes& bodies, Shapes& outlines, const Client& client, Scenery& scenery,
                       const TeamColours& teams) {
    const Camera& camera = bodies.camera();
    const std::vector<SmokeCloud> clouds = client.shots().clouds();
    const std::optional<OtherPlayer> killer = client.killer();
    revealed_.reset();
    for (const auto& [id, pose] : client.others()) {
        const Box body_mm = player_box_mm(to_mm(pose.feet), pose.state.body.height_mm()).grown(-1);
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

        const FigureLight light =
            FigureLight::sample(scenery, to_blocks(body_mm.min), to_blocks(body_mm.max), camera.position());
        const bool is_enemy = are_enemies(client.self(), pose.state);
        const bool is_lit = brightest(light.on_surface(camera.relative(chest), {0, 1, 0})) >
                            client.replica().rules.light.outline_from;
        revealed_[id] = !is_enemy || client.self().flying || is_lit || distance < near_enough_to_see ||
                        seconds_given_away_[id] > 0 || (killer && killer->id == id);
        const glm::vec3 outline =
            !is_enemy ? teams.ally.unit()
                      : glm::mix(teams.enemy.unit(), glm::vec3(1), pose.state.is_protected ? 0.5f : 0);
        add_figure(bodies, outlines, pose, bearings_[id],
                   armour_of(*client.replica().entry_of(id), pose.state.team, teams),
                   revealed_[id] ? std::optional(outline) : std::nullopt, light);
    }
}

}  // namespace cinder
