// The marks that shots leave on walls. They glow for a moment, and fade.
#pragma once

#include <deque>

#include "engine/render/shapes.hpp"

namespace cinder {

class Scorches {
public:
    // `radius` is in blocks.
    void add(glm::dvec3 centre, double radius);
    void advance(double seconds);
    // On the blocks as they are now, so that none hangs in the air over a crater.
    void add_stains(Shapes& glows, const World& world) const;

private:
    struct Mark {
        glm::dvec3 centre{0};
        double radius = 0;
        double age = 0;
    };

    std::deque<Mark> marks_;
};

}  // namespace cinder
