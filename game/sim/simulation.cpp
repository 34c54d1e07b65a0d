#include "game/sim/simulation.hpp"

#include <algorithm>

#include "game/level/spawns.hpp"
#include "game/sim/movement.hpp"

namespace cinder {
namespace {

constexpr double most_rewind_ticks = ticks_per_second / 4.0;
// The shooter saw positions that snapshots had rounded, and perhaps with one snapshot missing.
constexpr double rounding_allowance = 0.03;
constexpr int deadly_depth = 24;  // Blocks below the lowest chunk.
constexpr double safe_spawn_distance = 12;

glm::ivec3 feet_in(glm::ivec3 cell) {
    return cell * mm_per_block + glm::ivec3(mm_per_block / 2, 0, mm_per_block / 2);
}

// The nearest place where a player fits: close by if there is one, and else straight up.
glm::ivec3 nearest_room(const World& world, glm::ivec3 feet_mm) {
    const glm::ivec3 start = cell_at(to_blocks(feet_mm));
    std::vector<glm::ivec3> places;
    for (const glm::ivec3 cell : Box::around(start, 2)) places.push_back(feet_in(cell));
    for (int y = start.y + 3; y <= world_reach; ++y) places.push_back(feet_in({start.x, y, start.z}));
    std::ranges::stable_sort(places, {}, [&](glm::ivec3 place) {
        return std::pair(place.y < start.y * mm_per_block, glm::length(to_blocks(place - feet_mm)));
    });
    const auto free = std::ranges::find_if(
        places, [&](glm::ivec3 place) { return !overlaps_blocks(world, player_box_mm(place)); });
    return free != places.end() ? *free : feet_in({start.x, world_reach, start.z});
}

bool has_ground_below(const World& world, glm::ivec3 feet_mm) {
    constexpr int longest_drop_mm = 64 * mm_per_block;
    const Box box = player_box_mm(feet_mm);
    return !overlaps_blocks(world, box) && sweep_box(world, box, along(1, -longest_drop_mm)).blocked.y;
}

}  // namespace

void Simulation::add_player(PlayerId id, std::uint16_t kills, std::uint16_t deaths) {
    Player& player = players_[id] = {.state = {.kills = kills, .deaths = deaths}};
    respawn(id, player);
}

void Simulation::set_spectating(PlayerId id, bool spectating) {
    Player& player = players_.at(id);
    PlayerState& state = player.state;
    if (std::exchange(state.spectating, spectating) == spectating) return;
    state.flying = spectating || rules_.mode == Mode::create;
    state.health = state.flying ? full_health : 0;
    player.respawn_tick = tick_ + to_ticks(rules_.respawn_seconds);
    place(state, state.body.position_mm, {});
}

void Simulation::remove_player(PlayerId id) {
    players_.erase(id);
    std::erase_if(bolts_, [&](const Bolt& bolt) { return bolt.launch.owner == id; });
}

void Simulation::teleport(PlayerId id, glm::ivec3 feet_mm, std::optional<Look> look) {
    Player& player = players_.at(id);
    if (!player.state.is_alive()) respawn(id, player);
    // A builder may want to see from inside a wall; a fighter would hide there.
    const bool buried = !player.state.flying && overlaps_blocks(level_.world, player_box_mm(feet_mm));
    place(player.state, buried ? nearest_room(level_.world, feet_mm) : feet_mm, look);
}

void Simulation::restart() {
    spawns_.clear();
    bolts_.clear();
    for (auto& [id, player] : players_) player.state.health = 0;
    for (auto& [id, player] : players_) {
        player.state.kills = player.state.deaths = 0;
        respawn(id, player);
    }
}

void Simulation::level_edited() {
    spawns_.clear();
    for (auto& [id, player] : players_) {
        const glm::ivec3 feet_mm = player.state.body.position_mm;
        if (overlaps_blocks(level_.world, player_box_mm(feet_mm)))
            place(player.state, nearest_room(level_.world, feet_mm), {});
    }
}

void Simulation::mode_changed() {
    bolts_.clear();
    for (auto& [id, player] : players_) {
        PlayerState& state = player.state;
        state.flying = state.spectating || rules_.mode == Mode::create;
        if (!state.is_alive() || (!state.flying && !has_ground_below(level_.world, state.body.position_mm)))
            respawn(id, player);
        state.health = full_health;
        place(state, state.body.position_mm, {});
    }
}

void Simulation::apply_input(PlayerId id, const Input& input) {
    Player& player = players_.at(id);
    const auto launch = step_player(id, player.state, input, level_.world, rules_);
    if (!launch) return;
    player.protected_until = 0;
    const double behind = tick_ - static_cast<double>(input.seen_sixteenths) / 16;
    bolts_.push_back({*launch, std::clamp(behind, 0.0, most_rewind_ticks)});
    events_.emplace_back(*launch);
}

void Simulation::step() {
    ++tick_;
    for (auto& [id, player] : players_) {
        PlayerState& state = player.state;
        if (!state.is_alive() && tick_ >= player.respawn_tick) respawn(id, player);
        const bool fell_out =
            state.body.position_mm.y < (level_.world.rough_bounds().min.y - deadly_depth) * mm_per_block;
        if (state.is_alive() && !state.flying && fell_out) kill(id, id);
        state.is_protected = !state.flying && tick_ < player.protected_until;
        player.history.record(tick_, state);
    }
    std::vector<Bolt> still_flying;
    for (Bolt& bolt : bolts_) {
        if (fly_bolt(bolt)) still_flying.push_back(bolt);
    }
    bolts_ = std::move(still_flying);
}

PlayerStates Simulation::players() const {
    PlayerStates states;
    for (const auto& [id, player] : players_) states.emplace(id, player.state);
    return states;
}

std::vector<SimEvent> Simulation::bolts_in_flight() const {
    std::vector<SimEvent> launches(bolts_.size());
    std::ranges::transform(bolts_, launches.begin(), &Bolt::launch);
    return launches;
}

void Simulation::place(PlayerState& state, glm::ivec3 feet_mm, std::optional<Look> look) {
    state.body.position_mm = feet_mm;
    state.body.velocity_mm_s = glm::ivec3(0);
    state.body.on_ground = false;
    ++state.forced_moves;
    if (!look) return;
    state.body.look = *look;
    ++state.forced_turns;
}

void Simulation::respawn(PlayerId id, Player& player) {
    const Spawn spawn = choose_spawn(id);
    place(player.state, feet_in(spawn.cell), Look::from_degrees({spawn.yaw_degrees, 0}));
    player.state.health = full_health;
    player.state.flying = player.state.spectating || rules_.mode == Mode::create;
    player.protected_until = tick_ + to_ticks(rules_.protection_seconds);
}

// Any spawn that no enemy sees or is near will do; failing that, the farthest from them all.
Spawn Simulation::choose_spawn(PlayerId id) {
    if (spawns_.empty()) spawns_ = usable_spawns(level_);
    const bool alone = players_.size() == 1 && players_.at(id).state.deaths == 0;
    if (alone || rules_.mode == Mode::create) return spawns_[id % spawns_.size()];

    const auto safety = [&](const Spawn& spawn) {
        const glm::dvec3 eye = to_blocks(feet_in(spawn.cell) + along(1, eye_height_mm));
        bool hidden = true;
        double nearest = 4 * world_reach;
        for (const auto& [other_id, other] : players_) {
            if (other_id == id || !other.state.is_present()) continue;
            const glm::dvec3 other_eye = to_blocks(other.state.body.eye_mm());
            nearest = std::min(nearest, glm::distance(eye, other_eye));
            hidden = hidden && nearest >= safe_spawn_distance && !in_sight(level_.world, other_eye, eye);
        }
        return std::pair(hidden, hidden ? 0 : nearest);
    };
    std::vector<Spawn> spawns = spawns_;
    std::ranges::rotate(spawns, spawns.begin() + static_cast<std::ptrdiff_t>(random_() % spawns.size()));
    return std::ranges::max(spawns, {}, safety);
}

// False once the bolt is spent.
bool Simulation::fly_bolt(Bolt& bolt) {
    std::vector<Obstacle> targets;
    for (const auto& [id, player] : players_) {
        if (id == bolt.launch.owner || !player.state.is_present()) continue;
        const Pose pose = player.history.pose_at(tick_ - bolt.rewind_ticks);
        // Somebody who has respawned or been teleported since is no longer where they were seen.
        const bool same_life = pose.state.forced_moves == player.state.forced_moves;
        const Obstacle target =
            player_target(id, same_life ? pose.feet : to_blocks(player.state.body.position_mm));
        targets.push_back({target.min - rounding_allowance, target.max + rounding_allowance, id});
    }
    const double from_seconds = static_cast<double>(bolt.launch.age_ticks) / ticks_per_second;
    const double to_seconds = static_cast<double>(++bolt.launch.age_ticks) / ticks_per_second;
    const auto met = bolt.launch.sweep(level_.world, from_seconds, to_seconds, targets);
    if (met && met->obstacle) hit(bolt, static_cast<PlayerId>(*met->obstacle), *met);
    return !met && to_seconds < bolt_life_seconds;
}

void Simulation::hit(const Bolt& bolt, PlayerId victim, const RayHit& where) {
    PlayerState& state = players_.at(victim).state;
    const auto damage =
        static_cast<std::uint8_t>(state.is_protected ? 0 : std::min<int>(rules_.bolt_damage, state.health));
    state.health -= damage;
    events_.emplace_back(
        BoltHit{bolt.launch.owner, bolt.launch.shot, victim, to_mm(where.point), where.normal, damage});
    if (!state.is_alive()) kill(victim, bolt.launch.owner);
}

void Simulation::kill(PlayerId victim, PlayerId killer) {
    Player& player = players_.at(victim);
    player.state.health = 0;
    ++player.state.deaths;
    player.respawn_tick = tick_ + to_ticks(rules_.respawn_seconds);
    place(player.state, player.state.body.position_mm, {});
    if (killer != victim) ++players_.at(killer).state.kills;
    events_.emplace_back(Death{victim, killer, player.state.body.position_mm});
}

}  // namespace cinder
