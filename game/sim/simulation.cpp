#include "game/sim/simulation.hpp"

#include "engine/core/crypto.hpp"
#include "game/level/spawns.hpp"
#include "game/sim/movement.hpp"
#include "game/sim/mover_drive.hpp"
#include "game/sim/placement.hpp"

namespace cinder {
namespace {

constexpr double most_rewind_ticks = ticks_per_second / 4.0;
constexpr int deadly_depth = 24;  // Blocks below the lowest chunk.
// Whoever hurt a player this shortly before a fall gets the kill.
constexpr double credit_seconds = 5;

}  // namespace

void Simulation::add_player(PlayerId id, bool is_bot, std::uint16_t kills, std::uint16_t deaths,
                            std::optional<Team> wanted_team) {
    const Team team = wanted_team.value_or(referee_.smaller_team());
    Fighter& fighter = fight_.fighters[id] = {
        .state = {.kills = kills, .deaths = deaths, .team = team, .frozen = fight_.is_frozen()},
        .is_bot = is_bot,
        .keeps_team = wanted_team.has_value()};
    respawn(id, fighter);
    fighter.history.record(fight_.tick, fighter.state);
}

void Simulation::remove_player(PlayerId id) {
    if (!has_player(id)) return;
    flags_.drop_from(id);
    combat_.drop_projectiles(id);
    set_ready(id, false);
    fight_.fighters.erase(id);
    for (auto& [other, fighter] : fight_.fighters) {
        if (fighter.hurt_by == id) fighter.hurt_at.reset();
    }
}

void Simulation::teleport(PlayerId id, glm::ivec3 feet_mm, std::optional<Look> look) {
    Fighter& fighter = fight_.fighters.at(id);
    if (!fighter.state.is_alive()) respawn(id, fighter);
    // A builder may want to see from inside a wall; a fighter would hide there.
    const bool buried = !fighter.state.flying && !fighter.state.noclip &&
                        overlaps_blocks(fight_.world(), player_box_mm(feet_mm));
    place(fighter.state, buried ? nearest_room(fight_.world(), feet_mm) : feet_mm, look);
}

void Simulation::set_spectating(PlayerId id, bool spectating) {
    Fighter& fighter = fight_.fighters.at(id);
    if (fighter.state.spectating == spectating) return;
    forfeit_if_fleeing(id, fighter);
    if (!spectating) fighter.state.team = referee_.smaller_team();
    fighter.state.spectating = spectating;
    bench(id, fighter);
}

Result<> Simulation::choose_team(PlayerId id, Team team) {
    Fighter& fighter = fight_.fighters.at(id);
    if (!fight_.rules.has_teams()) return fail("this match has no teams");
    if (fighter.state.team == team) return {};
    // Bots make room, so friends can team up against them.
    const int everybody = referee_.team_size(Team::red, true) + referee_.team_size(Team::blue, true);
    if (referee_.team_size(team, false) + 1 > (everybody + 1) / 2)
        return fail("that would make the teams uneven");
    forfeit_if_fleeing(id, fighter);
    fighter.state.team = team;
    bench(id, fighter);
    return {};
}

void Simulation::forfeit_if_fleeing(PlayerId id, const Fighter& fighter) {
    const PlayerState& state = fighter.state;
    const bool is_in_danger = fight_.is_recent(fighter.hurt_at, credit_seconds) ||
                              !has_ground_below(fight_.world(), state.body.position_mm);
    if (state.is_alive() && !state.flying && !state.frozen && is_in_danger && fight_.rules.mode == Mode::play)
        forfeit(id, fighter);
}

void Simulation::forfeit(PlayerId id, const Fighter& fighter) {
    combat_.kill(id, fight_.is_recent(fighter.hurt_at, credit_seconds) ? fighter.hurt_by : id, {});
}

void Simulation::bench(PlayerId id, Fighter& fighter) {
    flags_.drop_from(id);
    combat_.drop_projectiles(id);
    PlayerState& state = fighter.state;
    fighter.stance = Stance::flying;
    follow_stance(fighter);
    state.health = state.flying ? full_health : 0;
    fighter.respawn_at = fight_.clock + to_ticks(fight_.rules.respawn_seconds);
    place(state, state.body.position_mm, {});
}

void Simulation::set_ready(PlayerId id, bool ready) {
    std::erase(fight_.match.ready, id);
    if (ready) fight_.match.ready.push_back(id);
}

void Simulation::set_stance(PlayerId id, Stance stance) {
    Fighter& fighter = fight_.fighters.at(id);
    fighter.stance = stance;
    follow_stance(fighter);
    fighter.state.body.stocks =
        fight_.rules.stocked(stance == Stance::trying_weapons ? &StockRules::most : &StockRules::start);
    teleport(id, fighter.state.body.position_mm, {});
}

void Simulation::follow_stance(Fighter& fighter) const {
    PlayerState& state = fighter.state;
    const bool builds = fight_.rules.mode == Mode::create;
    state.flying = state.spectating || (builds && fighter.stance == Stance::flying);
    state.unarmed = builds && fighter.stance == Stance::walking;
    state.body.crouched = state.body.guarding = false;
}

void Simulation::start_match(bool with_warmup) {
    fight_.match.is_test = false;
    restart(with_warmup);
}

void Simulation::restart(bool with_warmup) {
    ++match_number_;
    referee_.begin(with_warmup);
    lay_out();
    for (auto& [id, fighter] : fight_.fighters) {
        fighter.state.health = 0;
        if (!fight_.rules.has_teams()) fighter.state.team = Team::none;
    }
    for (auto& [id, fighter] : fight_.fighters) {
        fighter.state.kills = fighter.state.deaths = 0;
        if (fighter.state.team == Team::none) fighter.state.team = referee_.smaller_team();
        respawn(id, fighter);
    }
    follow_freeze();
}

void Simulation::set_paused(bool paused) {
    fight_.match.is_paused = paused;
    follow_freeze();
}

void Simulation::set_held(bool held) {
    fight_.is_held = held;
    follow_freeze();
}

void Simulation::give(PlayerId id, EntityKind kind) {
    PlayerState& state = fight_.fighters.at(id).state;
    while (state.is_alive() && with_pickup(state, kind, fight_.rules) != state)
        state = with_pickup(state, kind, fight_.rules);
    ++state.nudges;
}

void Simulation::set_noclip(PlayerId id, bool noclip) {
    PlayerState& state = fight_.fighters.at(id).state;
    state.noclip = noclip;
    place(state, state.body.position_mm, {});
    free_the_buried();
}

void Simulation::kinds_changed() {
    fight_.spawns.clear();
    lay_out();
    free_the_buried();
}

void Simulation::shuffle_teams() {
    std::vector<std::tuple<bool, int, std::uint32_t, PlayerId>> ranking;
    ranking.reserve(fight_.fighters.size());
    for (const auto& [id, fighter] : fight_.fighters)
        ranking.emplace_back(fighter.is_bot, -fighter.state.kills, random_(), id);
    std::ranges::sort(ranking);
    // Red, blue, blue, red, so that neither always picks first.
    for (std::size_t i = 0; i < ranking.size(); ++i)
        fight_.fighters.at(std::get<3>(ranking[i])).state.team = (i + 1) % 4 < 2 ? Team::red : Team::blue;
    restart(true);
}

void Simulation::level_replaced() {
    fight_.field.forget();
    fight_.spawns.clear();
    fight_.machines.set_entities(fight_.level.entities);
    fight_.match.is_test = fight_.rules.mode == Mode::create;
    followed_rules_ = fight_.rules;
    for (auto& [id, fighter] : fight_.fighters) fighter.as_builder.reset();
    restart(true);
}

void Simulation::level_edited(bool with_entities) {
    if (fight_.rules.mode != Mode::create) return;
    fight_.spawns.clear();
    fight_.match.is_test = true;
    if (with_entities) fight_.machines.set_entities(fight_.level.entities);
    free_the_buried();
}

void Simulation::rules_changed() {
    const Rules& rules = fight_.rules;
    const Rules before = std::exchange(followed_rules_, rules);
    // Whoever sets a limit during a test fight wants it to count.
    if (rules.mode == Mode::play && before.limits() != rules.limits()) fight_.match.is_test = false;
    const bool wants_warmup = before.warmup_seconds == 0 && rules.warmup_seconds > 0 &&
                              referee_.is_untouched() && rules.mode == Mode::play;
    if (before.mode != rules.mode) switch_mode();
    if (before.kind_of_match() == rules.kind_of_match() && !wants_warmup) return;
    const PlayerStates builders = rules.mode == Mode::create ? players() : PlayerStates();
    restart(true);
    for (const auto& [id, state] : builders) teleport(id, state.body.position_mm, state.body.look);
}

void Simulation::switch_mode() {
    const bool plays = fight_.rules.mode == Mode::play;
    MatchState& match = fight_.match;
    match.is_paused = false;
    for (auto& [id, fighter] : fight_.fighters) {
        if (plays) fighter.as_builder = match.is_test ? std::optional(fighter.state.body) : std::nullopt;
    }
    if (plays && (match.phase == Phase::results || (match.is_test && match.phase != Phase::playing)))
        return restart(true);

    lay_out();
    for (auto& [id, fighter] : fight_.fighters) {
        PlayerState& state = fighter.state;
        if (fighter.stance == Stance::trying_weapons) set_stance(id, Stance::flying);
        follow_stance(fighter);
        // Building may have lifted a bot onto a roof, where no player would stay.
        if (!state.is_alive() ||
            (!state.flying && (fighter.is_bot || !has_ground_below(fight_.world(), state.body.position_mm))))
            respawn(id, fighter);
        state.health = full_health;
        const bool goes_back = !plays && match.is_test && fighter.as_builder;
        goes_back ? place(state, fighter.as_builder->position_mm, fighter.as_builder->look)
                  : place(state, state.body.position_mm, {});
    }
    free_the_buried();
    follow_freeze();
}

void Simulation::find_places() {
    if (!fight_.spawns.empty()) return;
    fight_.spawns = usable_spawns(fight_.level);
    fight_.items = usable_items(fight_.level, fight_.spawns);
    std::vector<glm::ivec3> cells;
    cells.reserve(fight_.spawns.size() + fight_.items.size());
    for (const Spawn& spawn : fight_.spawns) cells.push_back(spawn.cell);
    for (const Item& item : fight_.items) cells.push_back(item.cell);
    for (const Entity& portal : fight_.machines.portals())
        cells.insert(cells.end(), {portal.cell, portal.target()});
    fight_.field.protect_ground_under(cells);
}

void Simulation::lay_out() {
    fight_.field.restore();
    combat_.drop_projectiles();
    bring_movers_home(fight_);
    find_places();
    pickups_.lay_out();
    flags_.lay_out();
    if (fight_.rules.lights_out && fight_.rules.mode == Mode::play) fight_.field.put_out_lamps();
    fight_.field.commit();
}

void Simulation::free_the_buried() {
    for (auto& [id, fighter] : fight_.fighters) {
        if (!fighter.state.noclip && overlaps_blocks(fight_.world(), box_of(fighter.state.body)))
            place(fighter.state, nearest_room(fight_.world(), fighter.state.body.position_mm), {});
    }
}

void Simulation::follow_freeze() {
    for (auto& [id, fighter] : fight_.fighters) {
        if (std::exchange(fighter.state.frozen, fight_.is_frozen()) != fight_.is_frozen())
            ++fighter.state.forced_moves;
    }
}

void Simulation::apply_input(PlayerId id, Input input) {
    // Movers are met as they were on the player's screen, within reason.
    constexpr Tick most_mover_lag = ticks_per_second / 2;
    input.seen_sixteenths = std::clamp(
        input.seen_sixteenths, std::uint64_t{16} * (fight_.tick - std::min(fight_.tick, most_mover_lag)),
        std::uint64_t{16} * fight_.tick);
    Fighter& fighter = fight_.fighters.at(id);
    const PlayerState& state = fighter.state;
    const bool may_give_up = state.is_alive() && !state.flying && !state.frozen &&
                             fight_.rules.mode == Mode::play && !fight_.is_recent(fighter.spawned_at, 1);
    if (input.holds(Button::give_up) && may_give_up) forfeit(id, fighter);
    const auto launch = step_player(id, fighter.state, input, fight_.world(), fight_.rules, fight_.machines);
    use_teleporter(fighter);
    if (!launch) return;
    fighter.protected_until = 0;
    fighter.state.is_protected = false;
    fighter.fired_at = fight_.clock;
    combat_.fire(*launch, std::min(fight_.tick - input.seen_tick(), most_rewind_ticks));
}

// Somebody who comes out on another one must step off it first, so that two can lead to each other.
void Simulation::use_teleporter(Fighter& fighter) {
    PlayerState& state = fighter.state;
    const Entity* portal =
        state.is_alive() && !state.flying ? fight_.machines.portal_under(state.body) : nullptr;
    const bool is_in_one = portal && portal->kind == EntityKind::teleporter;
    if (!is_in_one) fighter.is_in_teleporter = false;
    if (!is_in_one || fighter.is_in_teleporter) return;
    fighter.is_in_teleporter = true;
    place(state, nearest_room(fight_.solids(), feet_in(portal->target())),
          Look::from_degrees({portal->yaw_degrees, 0}));
}

bool Simulation::step() {
    ++fight_.tick;
    if (!fight_.is_frozen()) ++fight_.clock;
    if (const auto moved = referee_.odd_one_out()) {
        Fighter& fighter = fight_.fighters.at(*moved);
        fighter.state.team = other_team(fighter.state.team);
        bench(*moved, fighter);
    }
    for (auto& [id, fighter] : fight_.fighters) look_after(id, fighter);
    drive_movers(fight_);
    if (fight_.rules.mode == Mode::create) {
        combat_.fly_projectiles();
        return false;
    }

    if (!fight_.is_frozen()) {
        combat_.fly_projectiles();
        pickups_.step();
        flags_.step();
        fight_.field.regrow(fight_.clock, [this](glm::ivec3 cell) {
            return std::ranges::any_of(fight_.fighters, [&](const auto& entry) {
                return entry.second.state.is_alive() &&
                       cells_touched(box_of(entry.second.state.body)).grown(1).contains(cell);
            });
        });
    }
    fight_.field.commit();
    const Referee::Call call = referee_.step();
    if (call == Referee::Call::start_match) restart(false);
    follow_freeze();
    return call == Referee::Call::next_match;
}

void Simulation::look_after(PlayerId id, Fighter& fighter) {
    PlayerState& state = fighter.state;
    if (!state.is_alive() && fight_.clock >= fighter.respawn_at) respawn(id, fighter);
    const bool fell_out =
        state.body.position_mm.y < (fight_.level.world.rough_bounds().min.y - deadly_depth) * mm_per_block;
    if (state.is_alive() && !state.flying && !state.noclip && fell_out)
        fight_.rules.mode == Mode::play ? forfeit(id, fighter) : respawn(id, fighter);
    const Stocks most = fight_.rules.stocked(&StockRules::most);
    if (fighter.stance == Stance::trying_weapons && std::ranges::min(state.body.stocks) < 2 &&
        state.body.stocks != most) {
        state.body.stocks = most;
        ++state.nudges;
    }
    state.is_protected = !state.flying && fight_.clock < fighter.protected_until;
    fighter.history.record(fight_.tick, state);
}

void Simulation::place(PlayerState& state, glm::ivec3 feet_mm, std::optional<Look> look) {
    state.body.position_mm = feet_mm;
    state.body.velocity_mm_s = glm::ivec3(0);
    state.body.on_ground = false;
    state.body.ride = 0;
    ++state.forced_moves;
    if (!look) return;
    state.body.look = *look;
    ++state.forced_turns;
}

void Simulation::respawn(PlayerId id, Fighter& fighter) {
    find_places();
    const Spawn spawn = choose_spawn(fight_, id, random_);
    PlayerState& state = fighter.state;
    state.body = {.shots = state.body.shots,
                  .weapon = fight_.rules.rail_only ? Weapon::rail : Weapon::blaster,
                  .stocks = fight_.rules.stocked(&StockRules::start)};
    place(state, feet_in(spawn.cell), Look::from_degrees({spawn.yaw_degrees, 0}));
    state.health = static_cast<std::uint8_t>(fight_.rules.starting_health);
    state.armour = static_cast<std::uint8_t>(fight_.rules.starting_armour);
    follow_stance(fighter);
    fighter.spawned_at = fight_.clock;
    fighter.protected_until = fight_.clock + to_ticks(fight_.rules.protection_seconds);
    fighter.hurt_at = fighter.fired_at = std::nullopt;
}

PlayerStates Simulation::players() const {
    PlayerStates states;
    for (const auto& [id, fighter] : fight_.fighters) states.emplace_hint(states.end(), id, fighter.state);
    return states;
}

std::string Simulation::state_hash() const {
    ByteWriter writer;
    for (const auto& [id, fighter] : fight_.fighters) writer.write(fighter.state);
    writer.write(fight_.match);
    writer.write(pickups_.all());
    for (const Combat::Flight& flight : combat_.flights()) writer.write(to_mm(flight.projectile.position));
    writer.write(fight_.world().hash());
    return to_hex(digest(writer.bytes));
}

std::vector<SimEvent> Simulation::events_so_far() const {
    std::vector<SimEvent> events = {AllPickups{pickups_.all()}, fight_.match};
    for (const Combat::Flight& flight : combat_.flights()) events.emplace_back(flight.projectile.launch);
    for (const Mover& mover : fight_.machines.movers())
        events.emplace_back(MoverNews{mover.id, mover.earlier, mover.latest});
    return events;
}

std::vector<SimEvent> Simulation::take_events() {
    for (const Breakage& breakage : fight_.field.take_breakages()) fight_.events.emplace_back(breakage);
    if (reported_match_ != fight_.match) fight_.events.emplace_back(reported_match_ = fight_.match);
    return std::exchange(fight_.events, {});
}

}  // namespace cinder
