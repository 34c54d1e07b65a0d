#include "game/sim/combat.hpp"

#include "game/sim/arms.hpp"

namespace cinder {
namespace {

// The shooter saw positions that snapshots had rounded, and perhaps with one snapshot missing.
constexpr double rounding_allowance = 0.03;
constexpr double fist_radius = 0.25;
constexpr int guard_stamina_per_damage = full_stamina / 100;

// What of the damage gets past a raised guard: part of a shot from the front, and none of a punch.
double past_guard(Body& body, ShotKind kind, double damage, glm::dvec3 direction, const Rules& rules) {
    if (!body.guarding || glm::dot(direction, body.look.direction()) > -0.3) return damage;
    const double stopped = kind == ShotKind::punch ? damage : damage * rules.guard_share;
    spend_stamina(body, static_cast<int>(stopped * guard_stamina_per_damage));
    return damage - stopped;
}

}  // namespace

void Combat::fire(const Launch& launch, double rewind_ticks) {
    fight_.events.emplace_back(launch);
    if (launch.kind == ShotKind::cover) return place_cover(launch);
    const ShotType& type = type_of(launch.kind);
    if (type.is_instant()) return fire_instant(launch, rewind_ticks);
    // Rockets and thrown things are slow enough to dodge, which rewinding would undo.
    flights_.push_back({{launch, fight_.solids(), fight_.rules}, type.stock ? 0 : rewind_ticks});
}

std::vector<Obstacle> Combat::targets_of(const Launch& launch, double rewind_ticks, glm::dvec3 centre,
                                         double reach) const {
    constexpr double farthest_rewound = 200.0 / ticks_per_second;  // Blocks for each tick.
    const double margin = launch.kind == ShotKind::punch ? fist_radius : rounding_allowance;
    const double near = reach + 3 + rewind_ticks * farthest_rewound;
    const PlayerState& owner = fight_.fighters.at(launch.owner).state;
    std::vector<Obstacle> targets;
    for (const auto& [id, fighter] : fight_.fighters) {
        const PlayerState& state = fighter.state;
        const glm::dvec3 offset = state.body.feet() - centre;
        if (glm::dot(offset, offset) > near * near || id == launch.owner || !state.is_present() ||
            !are_enemies(owner, state))
            continue;
        const Pose pose = fight_.machines.carried(fighter.history.pose_at(fight_.tick - rewind_ticks),
                                                  fight_.tick - rewind_ticks);
        // Somebody who has respawned or been teleported since is no longer where they were seen.
        const bool same_life = pose.state.forced_moves == state.forced_moves;
        const Obstacle target = player_target(id, same_life ? pose.feet : state.body.feet(),
                                              (same_life ? pose.state : state).body.crouched);
        targets.push_back({target.min - margin, target.max + margin, id});
    }
    return targets;
}

void Combat::fire_instant(const Launch& launch, double rewind_ticks) {
    const glm::dvec3 origin = to_blocks(launch.origin_mm);
    const std::vector<Obstacle> targets =
        targets_of(launch, rewind_ticks, origin, fight_.rules.of(launch.kind).range);
    std::map<int, std::pair<int, glm::dvec3>> struck;  // For each victim: pellets, and where the last hit.
    for (const glm::dvec3 offset : pellet_offsets(launch, fight_.rules)) {
        const auto hit = sweep_ray(fight_.solids(), origin, offset, targets);
        if (hit && hit->obstacle) struck[*hit->obstacle] = {struck[*hit->obstacle].first + 1, hit->point};
        if (hit && !hit->obstacle) fight_.field.shatter(hit->block, fight_.clock);
    }
    for (const auto& [victim, hits] : struck)
        harm(launch, static_cast<PlayerId>(victim), hits.first, hits.second, launch.look.direction());
}

// Against the block that is aimed at, or else on the ground ahead.
void Combat::place_cover(const Launch& launch) {
    const glm::dvec3 origin = to_blocks(launch.origin_mm);
    auto hit = sweep_ray(fight_.world(), origin, pellet_offsets(launch, fight_.rules).front());
    if (!hit) hit = sweep_ray(fight_.world(), origin + launch.look.level_forward() * 2.0, {0, -3.5, 0});
    const glm::ivec3 cell = hit ? hit->block + hit->normal : glm::ivec3(0);
    const auto is_in_the_way = [&](const auto& entry) {
        return entry.second.state.is_present() &&
               cells_touched(box_of(entry.second.state.body)).contains(cell);
    };
    if (hit && std::ranges::none_of(fight_.fighters, is_in_the_way) &&
        fight_.field.build_cover(cell, fight_.clock))
        return fight_.field.commit();
    PlayerState& owner = fight_.fighters.at(launch.owner).state;
    ++owner.body.stock(Stock::covers);
    ++owner.nudges;
}

void Combat::fly_projectiles() {
    std::erase_if(flights_, [this](Flight& flight) {
        Projectile& projectile = flight.projectile;
        const auto targets = targets_of(projectile.launch, flight.rewind_ticks, projectile.position,
                                        glm::length(projectile.velocity) / ticks_per_second);
        const auto [hit, is_spent] = projectile.advance(fight_.solids(), fight_.rules, targets);
        if (!is_spent) return false;
        if (type_of(projectile.launch.kind).defaults.splash > 0) {
            explode(projectile, hit ? hit->obstacle : std::nullopt);
        } else if (hit && hit->obstacle) {
            harm(projectile.launch, static_cast<PlayerId>(*hit->obstacle), 1, hit->point,
                 glm::normalize(projectile.velocity));
        } else if (hit && !type_of(projectile.launch.kind).falls) {
            fight_.field.shatter(hit->block, fight_.clock);
        }
        return true;
    });
}

void Combat::explode(const Projectile& projectile, std::optional<int> struck) {
    const Launch& launch = projectile.launch;
    const ShotRules& shot = fight_.rules.of(launch.kind);
    const glm::dvec3 centre = projectile.position;
    fight_.events.emplace_back(Blast{launch.owner, launch.shot, to_mm(centre)});
    for (const auto& [id, fighter] : fight_.fighters) {
        const Body& body = fighter.state.body;
        const glm::dvec3 nearest =
            glm::clamp(centre, to_blocks(box_of(body).min + 10), to_blocks(box_of(body).max - 10));
        const double share = id == struck ? 1 : 0.85 * (1 - glm::distance(nearest, centre) / shot.splash);
        if (share <= 0 || !fighter.state.is_present() ||
            (id != launch.owner && !are_enemies(fight_.fighters.at(launch.owner).state, fighter.state)))
            continue;
        if (id != struck && !in_sight(fight_.solids(), centre, nearest) &&
            !in_sight(fight_.solids(), centre, body.eye()))
            continue;
        harm(launch, id, share, nearest, glm::normalize(body.chest() - centre + glm::dvec3(0, 0.3, 1e-6)));
    }
    fight_.field.dig(centre, shot.crater, fight_.clock);
}

void Combat::harm(const Launch& launch, PlayerId victim, double share, glm::dvec3 point,
                  glm::dvec3 direction) {
    Fighter& fighter = fight_.fighters.at(victim);
    PlayerState& state = fighter.state;
    const ShotRules& shot = fight_.rules.of(launch.kind);
    const bool is_trial = fight_.rules.mode == Mode::create;
    if (state.is_protected || (is_trial && victim != launch.owner))
        return void(fight_.events.emplace_back(Hit{launch.owner, launch.shot, victim, to_mm(point)}));

    if (shot.push > 0 || state.body.guarding) ++state.nudges;
    if (shot.push > 0) {
        constexpr int fastest_mm_s = 200'000;
        state.body.velocity_mm_s = glm::clamp(
            state.body.velocity_mm_s + to_mm(direction * (shot.push * share)), -fastest_mm_s, fastest_mm_s);
        state.body.on_ground = false;
    }
    const Rules& rules = fight_.rules;
    const double raw = past_guard(state.body, launch.kind,
                                  shot.damage * share * (victim == launch.owner ? rules.own_blast_share : 1),
                                  direction, rules);
    const int damage = is_trial || fighter.is_invulnerable ? 0 : static_cast<int>(std::lround(raw));
    const int absorbed = std::min<int>(state.armour, static_cast<int>(damage * rules.armour_share));
    const int taken = std::min<int>(state.health, damage - absorbed);
    state.armour -= static_cast<std::uint8_t>(absorbed);
    state.health -= static_cast<std::uint8_t>(taken);
    if (victim != launch.owner)
        std::tie(fighter.hurt_at, fighter.hurt_by) = std::pair(fight_.clock, launch.owner);
    fight_.events.emplace_back(
        Hit{launch.owner, launch.shot, victim, to_mm(point), static_cast<std::uint8_t>(absorbed + taken)});
    if (!state.is_alive()) kill(victim, launch.owner, launch.kind);
}

void Combat::kill(PlayerId victim, PlayerId killer, std::optional<ShotKind> kind) {
    Fighter& fighter = fight_.fighters.at(victim);
    PlayerState& state = fighter.state;
    state.health = 0;
    ++state.deaths;
    ++state.forced_moves;
    fighter.respawn_at = fight_.clock + to_ticks(fight_.rules.respawn_seconds);
    if (PlayerState& scorer = fight_.fighters.at(killer).state; killer != victim) {
        ++scorer.kills;
        if (fight_.rules.match_mode == MatchMode::teams && fight_.is_scored())
            ++fight_.match.score_of(scorer.team);
    }
    fight_.events.emplace_back(
        Death{victim, killer, state.body.position_mm, kind.value_or(ShotKind::bolt), !kind});
}

void Combat::drop_projectiles(std::optional<PlayerId> owner) {
    std::erase_if(flights_,
                  [&](const Flight& flight) { return !owner || flight.projectile.launch.owner == owner; });
}

}  // namespace cinder
