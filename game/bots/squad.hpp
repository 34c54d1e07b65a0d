// All of a server's bots, with what they share: senses, the pathfinder and the attack tokens.
#pragma once

#include "game/bots/bot.hpp"

namespace cinder {

inline constexpr std::array bot_names = {"Ash",  "Ember",  "Flint",  "Slag",   "Soot", "Spark",
                                         "Coke", "Kiln",   "Fuse",   "Tinder", "Char", "Clinker",
                                         "Flux", "Pumice", "Basalt", "Rivet"};

struct BotRules {
    int count = 0;
    Skill skill = Skill::normal;
    TokenCounts tokens = {1, 3, 1};
    Talent factors{1, 1, 1, 1, 1};  // Each scales its part of every skill.
    Perception perception;
    bool are_frozen = false;
};

Variables bot_variables(BotRules& rules);

class Squad {
public:
    explicit Squad(std::uint32_t seed) : random_(seed) {}

    Bot& add(PlayerId id) { return bots_[id] = {}; }
    void remove(PlayerId id);
    [[nodiscard]] const std::map<PlayerId, Bot>& bots() const { return bots_; }

    // Gives each bot's input for this tick to the simulation.
    void play(Simulation& simulation, const BotRules& rules,
              const std::function<void(PlayerId, const Input&)>& witness = nullptr);

private:
    void share_out_tokens(const Fight& fight, const TokenCounts& counts);

    std::map<PlayerId, Bot> bots_;
    Senses senses_;
    Pathfinder pathfinder_;
    std::mt19937 random_;
};

}  // namespace cinder
