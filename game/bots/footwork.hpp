// How a bot moves in a fight: it circles its target through nearby spots, and gets out of the way of rockets.
#pragma once

#include "game/bots/mind.hpp"
#include "game/bots/walker.hpp"

namespace cinder {

class Footwork {
public:
    // Empty if there is no room to circle.
    std::optional<Stride> circle(const Mind& mind, const Body& target, double wanted_range);
    std::optional<Stride> dodge(const Mind& mind);

    // The spots that were last considered; the chosen one is first.
    [[nodiscard]] const std::vector<glm::dvec3>& candidates() const { return candidates_; }
    void rest() { candidates_.clear(); }

private:
    void choose_spot(const Mind& mind, const Body& target, double wanted_range);

    std::vector<glm::dvec3> candidates_;
    Tick rethink_at_ = 0;
    double side_ = 1;
    glm::dvec3 escape_{0};
    Tick escape_until_ = 0;
};

}  // namespace cinder
