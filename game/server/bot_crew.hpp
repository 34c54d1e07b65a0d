// Keeps as many bots seated as bots.count asks for, and shows admins what they think.
#pragma once

#include "game/bots/squad.hpp"
#include "game/server/seats.hpp"

namespace cinder {

class BotCrew {
public:
    BotCrew(Seats& seats, Simulation& simulation, const BotRules& rules, std::uint32_t seed)
        : seats_(seats), simulation_(simulation), rules_(rules), squad_(seed) {}

    Variable debug_variable();
    [[nodiscard]] bool empty() const { return squad_.bots().empty(); }

    // True if any came or went.
    bool follow_count();
    // For a person who finds every seat taken.
    void make_room();
    void play() { squad_.play(simulation_, rules_); }
    [[nodiscard]] BotViews views() const;

private:
    void dismiss_one();

    Seats& seats_;
    Simulation& simulation_;
    const BotRules& rules_;
    std::string debugged_ = "off";
    Squad squad_;
};

}  // namespace cinder
