// The players as they are drawn: how they move, and whether they give themselves away.
#pragma once

#include <bitset>

#include "game/client/client.hpp"
#include "game/view/figures.hpp"

namespace cinder {

class Cast {
public:
    void handle(const ClientEvent& event, const Client& client);
    void advance(const Client& client, double seconds);

    // An enemy gets an outline only if lit, near or firing, and never through smoke.
    void add_figures(Shapes& bodies, Shapes& outlines, const Client& client, Scenery& scenery,
                     const TeamColours& teams, bool outlines_show);
    void add_own_legs(Shapes& bodies, const Client& client, Scenery& scenery, const TeamColours& teams) const;
    // Everybody near, seen or not, and ourselves too.
    void add_shadows(Shapes& casters, const Client& client, float reach) const;
    // Those who had an outline in the last frame; only they get a name.
    [[nodiscard]] const std::bitset<most_players>& revealed() const { return revealed_; }
    [[nodiscard]] const Animator& animator(PlayerId id) const { return actors_[id].animator; }
    [[nodiscard]] std::size_t figures_drawn() const { return figures_drawn_; }

private:
    struct Actor {
        Animator animator;
        Pose pose;
        double seconds_given_away = 0;
    };
    struct Fallen {
        Actor actor;
        RosterEntry entry;
        double seconds = 0;
    };

    static Skeleton skeleton_for(const Actor& actor, const Camera& camera, float size = 1);

    std::array<Actor, onlooker + 1> actors_{};
    std::vector<Fallen> fallen_;
    std::size_t figures_drawn_ = 0;
    std::bitset<most_players> revealed_;
};

}  // namespace cinder
