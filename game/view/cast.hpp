// The other players as they are drawn: how they move, and whether they give themselves away.
#pragma once

#include <bitset>

#include "game/client/client.hpp"
#include "game/view/figures.hpp"

namespace cinder {

class Cast {
public:
    void handle(const ClientEvent& event);
    void advance(const Client& client, double seconds);

    // An enemy gets an outline only if lit, near or firing, and never through smoke.
    void add_figures(Shapes& bodies, Shapes& outlines, const Client& client, Scenery& scenery,
                     const TeamColours& teams);
    // Those who had one in the last frame; only they get a name.
    [[nodiscard]] const std::bitset<most_players>& revealed() const { return revealed_; }
    [[nodiscard]] const Bearing& bearing(PlayerId id) const { return bearings_[id]; }

private:
    std::array<Bearing, most_players> bearings_{};
    std::array<double, most_players> seconds_given_away_{};
    std::bitset<most_players> revealed_;
};

}  // namespace cinder
