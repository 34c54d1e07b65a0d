#include "game/bots/senses.hpp"

#include "engine/light/light_field.hpp"

namespace cinder {
namespace {

constexpr Tick ticks_between_light_checks = 20;
constexpr std::size_t lamps_considered = 3;
constexpr std::size_t most_lamps_scanned_in_chunk = 64;

constexpr double felt_distance = 3;
constexpr double half_view_cosine = 0.5;
constexpr std::size_t most_looks_at_once = 4;

double lamp_light_at(const World& world, glm::dvec3 point) {
    std::vector<std::pair<double, glm::ivec3>> lamps;
    for (const glm::ivec3 position : chunks_of(Box::around(cell_at(point), largest_lamp_radius / 2 + 4))) {
        const Chunk* chunk = world.chunk(position);
        const auto cells = chunk ? chunk->lamp_cells() : std::span<const std::uint16_t>();
        for (std::size_t i = 0; i < cells.size(); i += cells.size() / most_lamps_scanned_in_chunk + 1) {
            const glm::ivec3 cell = position * chunk_side + local_cell(cells[i]);
            const BlockKind& kind = world.kinds()[chunk->at(cells[i])];
            const double nearness = 1 - glm::distance(glm::dvec3(cell) + 0.5, point) / kind.lamp_radius;
            if (nearness > 0) lamps.emplace_back(nearness * nearness * kind.lamp_strength, cell);
        }
    }
    std::ranges::stable_sort(lamps, std::greater(), [](const auto& lamp) { return lamp.first; });
    double light = 0;
    for (const auto& [strength, cell] : std::span(lamps).first(std::min(lamps.size(), lamps_considered))) {
        const auto hit = sweep_ray(world, point, glm::dvec3(cell) + 0.5 - point);
        // Some gets round a corner.
        light += !hit || hit->block == cell ? strength : strength / 6;
    }
    return light;
}

}  // namespace

double brightness_at(const Simulation& simulation, glm::dvec3 point) {
    const Fight& fight = simulation.fight();
    const LevelSettings settings = felt_settings(fight.level.settings, fight.rules);
    constexpr std::array by_sky = {1.0, 0.25, 0.03, 0.15};
    double light = brightest(settings.ambient.unit()) + lamp_light_at(fight.world(), point);
    // Straight up, and at a slant for the light that comes in under a roof.
    for (const glm::dvec3 way : {glm::dvec3(0, 1, 0), glm::dvec3(1, 0.5, 1), glm::dvec3(-1, 0.5, -1)}) {
        if (!in_sight(fight.world(), point, point + way * 48.0)) continue;
        light += by_sky[static_cast<std::size_t>(settings.sky)];
        break;
    }
    for (const auto& [projectile, rewind] : simulation.flights()) {
        if (projectile.launch.kind != ShotKind::flare) continue;
        const double nearness = 1 - glm::distance(projectile.position, point) / (fight.rules.light.flare - 1);
        if (nearness > 0 && in_sight(fight.world(), projectile.position, point)) light += nearness;
    }
    return std::min(light, 1.0);
}

void Senses::update(const Simulation& simulation, const Perception& perception) {
    perception_ = perception;
    const bool is_first_look = !std::exchange(has_looked_, true);
    clouds_.clear();
    for (const Combat::Flight& flight : simulation.flights()) {
        if (const auto cloud = flight.projectile.cloud()) clouds_.push_back(*cloud);
    }
    for (const auto& [id, fighter] : simulation.fight().fighters) {
        if (is_first_look || (simulation.tick() + id) % ticks_between_light_checks == 0)
            brightness_[id] = brightness_at(simulation, fighter.state.body.chest());
    }
}

std::optional<PlayerId> Senses::find_target(const Fight& fight, PlayerId bot,
                                            std::optional<PlayerId> watched) const {
    const PlayerState& own = fight.fighters.at(bot).state;
    const glm::dvec3 eye = own.body.eye();
    const glm::dvec3 forward = own.body.look.direction();
    std::vector<std::pair<double, PlayerId>> candidates;
    for (const auto& [id, other] : fight.fighters) {
        if (id == bot || !other.state.is_present() || !are_enemies(own, other.state)) continue;
        const glm::dvec3 offset = other.state.body.chest() - eye;
        const double distance = glm::length(offset);
        const double light = fight.is_recent(other.fired_at, 0.5) ? 1 : brightness_[id];
        const bool in_view = id == watched || distance < felt_distance ||
                             glm::dot(offset, forward) > half_view_cosine * distance;
        const bool carries_flag = std::ranges::any_of(fight.match.flags, [&](const Flag& flag) {
            return flag.place == FlagPlace::carried && flag.carrier == id;
        });
        const int fog = fight.level.settings.fog_distance;
        if (in_view && (fog == 0 || distance < fog) &&
            distance < glm::mix(perception_.sight_in_the_dark, perception_.sight_in_full_light, light))
            candidates.emplace_back(distance * (id == watched ? 0.5 : 1) * (carries_flag ? 0.4 : 1), id);
    }
    std::ranges::sort(candidates);
    for (const auto& [rank, id] :
         std::span(candidates).first(std::min(candidates.size(), most_looks_at_once))) {
        const Body& body = fight.fighters.at(id).state.body;
        if (!smoke_hides(clouds_, eye, body.chest()) &&
            (in_sight(fight.solids(), eye, body.chest()) || in_sight(fight.solids(), eye, body.eye())))
            return id;
    }
    return std::nullopt;
}

std::optional<glm::dvec3> Senses::hear_shot(const Fight& fight, PlayerId bot) const {
    const PlayerState& own = fight.fighters.at(bot).state;
    std::optional<glm::dvec3> heard;
    double nearest = perception_.hearing;
    for (const auto& [id, other] : fight.fighters) {
        if (id == bot || !fight.is_recent(other.fired_at, 0.2) || !other.state.is_present() ||
            !are_enemies(own, other.state))
            continue;
        const double distance = glm::distance(other.state.body.feet(), own.body.feet());
        if (distance < nearest)
            std::tie(nearest, heard) =
                std::pair(distance, glm::dvec3(cell_at(other.state.body.feet())) + 0.5);
    }
    return heard;
}

}  // namespace cinder
