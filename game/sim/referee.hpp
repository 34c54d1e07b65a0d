// A match's phases, its clock and who has won; and keeping the teams even.
#pragma once

#include "game/sim/fight.hpp"

namespace cinder {

class Referee {
public:
    explicit Referee(Fight& fight) : fight_(fight) {}

    void begin(bool with_warmup);
    enum class Call : std::uint8_t { play_on, start_match, next_match };
    Call step();
    // Whether a change of match.warmup should still bring one about.
    [[nodiscard]] bool is_untouched() const;

    [[nodiscard]] Team smaller_team() const;
    // Who should change sides now, if anybody. A bot goes before a person, and a person only while dead.
    [[nodiscard]] std::optional<PlayerId> odd_one_out() const;
    [[nodiscard]] int team_size(Team team, bool with_bots) const;

private:
    struct Standing {
        int best = 0;
        bool is_tied = true;
        Team team = Team::none;
        PlayerId player = 0;
    };

    [[nodiscard]] Standing standing() const;
    [[nodiscard]] bool is_everyone_ready() const;
    void enter(Phase phase);

    Fight& fight_;
    Tick ticks_in_phase_ = 0;
};

}  // namespace cinder
