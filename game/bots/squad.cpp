#include "game/bots/squad.hpp"

namespace cinder {

Variables bot_variables(BotRules& rules) {
    return in_scope(Scope::rule,
                    {
                        number_variable("bots.count", rules.count, {0, most_players},
                                        "How many bots play. One leaves when a person needs its place."),
                        choice_variable("bots.skill", rules.skill, skill_names,
                                        "How fast bots react and how well they aim."),
                        number_variable("bots.tokens.punch", rules.tokens[0], {0, most_players},
                                        "How many bots may punch one player at once."),
                        number_variable("bots.tokens.gun", rules.tokens[1], {0, most_players},
                                        "How many bots may shoot at one player at once."),
                        number_variable("bots.tokens.thrown", rules.tokens[2], {0, most_players},
                                        "How many bots may lob grenades at one player at once."),
                        number_variable("bots.reaction", rules.factors.reaction_seconds, {0, 10},
                                        "Scales the time that bots take to react."),
                        number_variable("bots.aimerror", rules.factors.aim_error_degrees, {0, 10},
                                        "Scales how far bots miss."),
                        number_variable("bots.turnspeed", rules.factors.turn_degrees_per_second, {0.25, 10},
                                        "Scales how fast bots turn."),
                        number_variable("bots.lead", rules.factors.lead_share, {0, 2},
                                        "Scales how far bots aim ahead of a moving target."),
                        number_variable("bots.dodge", rules.factors.dodge_chance, {0, 10},
                                        "Scales how often bots dodge."),
                        number_variable("bots.sight", rules.perception.sight_in_full_light,
                                        {0, 1000, "blocks"}, "How far bots see in full light."),
                        number_variable("bots.darksight", rules.perception.sight_in_the_dark,
                                        {0, 1000, "blocks"}, "How far bots see in the dark."),
                        number_variable("bots.hearing", rules.perception.hearing, {0, 1000, "blocks"},
                                        "How far bots hear shots."),
                    });
}

void Squad::remove(PlayerId id) {
    bots_.erase(id);
    pathfinder_.forget(id);
}

void Squad::play(Simulation& simulation, const BotRules& rules,
                 const std::function<void(PlayerId, const Input&)>& witness) {
    const Fight& fight = simulation.fight();
    if (bots_.empty() || fight.rules.mode != Mode::play) return;
    if (rules.are_frozen) {
        for (const auto& [id, bot] : bots_) simulation.apply_input(id, idle_input(simulation.player(id)));
        return;
    }
    senses_.update(simulation, rules.perception);
    const auto start_of = [&](PlayerId id) {
        const Body& body = simulation.player(id).body;
        const Mover* ride = fight.machines.mover(body.ride);
        return ride && ride->entity.kind == EntityKind::platform ? deck_of(*ride, false).min
                                                                 : standing_cell(body, fight.world());
    };
    for (auto& [id, route] : pathfinder_.work(fight, start_of))
        bots_.at(id).take_route(std::move(route), simulation.player(id).body);

    for (auto& [id, bot] : bots_) {
        const Fighter& self = fight.fighters.at(id);
        const Talent talent =
            talents[static_cast<std::size_t>(bot.own_skill.value_or(rules.skill))] * rules.factors;
        const TokenPool pool = bot.pool();
        Input input =
            bot.think({simulation, fight, id, self, self.state.body, talent, random_}, senses_, pathfinder_);
        // A token is for one kind of attack.
        if (bot.pool() != pool && std::exchange(bot.has_token, false))
            input.buttons &= static_cast<Buttons>(
                ~(button_bit(Button::fire) | button_bit(Button::second_fire) | button_bit(Button::punch)));
        if (witness) witness(id, input);
        simulation.apply_input(id, input);
    }
    if (fight.tick % 5 == 0) share_out_tokens(fight, rules.tokens);
}

void Squad::share_out_tokens(const Fight& fight, const TokenCounts& counts) {
    std::vector<Claim> claims;
    for (auto& [id, bot] : bots_) {
        const bool held = std::exchange(bot.has_token, false);
        if (!bot.target() || !fight.fighters.contains(*bot.target())) continue;
        const Fighter& self = fight.fighters.at(id);
        const double distance =
            glm::distance(self.state.body.feet(), fight.fighters.at(*bot.target()).state.body.feet());
        claims.push_back({id, *bot.target(), bot.pool(), distance,
                          static_cast<double>(fight.clock - self.spawned_at) / ticks_per_second, held});
    }
    award_tokens(claims, counts);
    for (const Claim& claim : claims) bots_.at(claim.bot).has_token = claim.holds_token;
}

}  // namespace cinder
