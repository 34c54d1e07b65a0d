#include "tests/support/scrimmage.hpp"

#include "engine/console/statement.hpp"

namespace cinder {

Level open_floor() {
    Level level{World(shipped_kinds())};
    fill(level.world, {-80, -4, -80}, {80, -1, 80}, "stone");
    level.entities = {{1, {EntityKind::spawn, {-70, 0, -70}}},
                      {2, {EntityKind::spawn, {70, 0, 70}}},
                      {3, {EntityKind::health, {-70, 0, 70}}}};
    return level;
}

Scrimmage::Scrimmage(Level played, std::uint32_t seed)
    : level(std::move(played)), simulation(level, rules, seed), squad(seed) {
    simulation.level_replaced();
}

PlayerId Scrimmage::add_player(glm::dvec3 feet, double yaw) {
    const auto id = static_cast<PlayerId>(simulation.fight().fighters.size());
    simulation.add_player(id);
    inputs[id].look = Look::from_degrees({yaw, 0});
    simulation.teleport(id, to_mm(feet), inputs[id].look);
    return id;
}

PlayerId Scrimmage::add_bot(std::optional<Skill> skill) {
    const auto id = static_cast<PlayerId>(simulation.fight().fighters.size());
    simulation.add_player(id, true);
    squad.add(id).own_skill = skill;
    return id;
}

void Scrimmage::give(PlayerId id, EntityKind kind) {
    const_cast<PlayerState&>((*this)[id]) = with_pickup((*this)[id], kind, rules);
    if (inputs.contains(id) && weapon_in(kind)) inputs[id].weapon = must(weapon_in(kind));
}

void Scrimmage::set(std::string_view line) {
    const Variables variables = rule_variables(rules);
    for (const Statement& statement : must(parse_line(line))) {
        REQUIRE(find_variable(variables, statement.name));
        must(find_variable(variables, statement.name)->set(statement.words.at(0)));
        simulation.rules_changed();
    }
}

void Scrimmage::run(int ticks) {
    events.clear();
    for (; ticks > 0; --ticks) {
        for (auto& [id, input] : inputs) {
            input.forced_moves = (*this)[id].forced_moves;
            input.forced_turns = (*this)[id].forced_turns;
            input.seen_sixteenths = std::uint64_t{simulation.tick()} * 16;
            simulation.apply_input(id, input);
        }
        squad.play(simulation, bot_rules);
        simulation.step();
        simulation.take_damage();
        std::ranges::move(simulation.take_events(), std::back_inserter(events));
    }
}

void Scrimmage::tap(PlayerId id, Button button, int ticks_after) {
    do {
        run(1);
    } while ((*this)[id].body.reload_ticks > 0);
    inputs[id].buttons |= button_bit(button);
    run(1);
    inputs[id].buttons ^= button_bit(button);
    run(ticks_after);
}

int Scrimmage::total_kills() const {
    int kills = 0;
    for (const auto& [id, fighter] : simulation.fight().fighters) kills += fighter.state.kills;
    return kills;
}

}  // namespace cinder
