// What a game asks to be heard, and by whom.
#pragma once

#include "engine/audio/recipe.hpp"

namespace cinder {

struct Cue {
    std::string sound;
    std::optional<glm::dvec3> position;  // With none, it is the listener's own.
    float gain = 1;
    // With one, it lasts for as long as each update has a cue with this sound and holder.
    std::optional<std::uint64_t> holder;
    glm::dvec3 velocity{0};  // Blocks a second.
};

struct Listener {
    glm::dvec3 position{0};
    glm::mat3 axes{1};  // Right, up and backward.
};

// Within this a sound is at full strength.
inline double near_distance(const Recipe& recipe) {
    return recipe.range_blocks / 10;
}

// The inverse-distance law would never end, so the last part of the range fades to nothing.
inline double edge_fade(const Recipe& recipe, double distance) {
    return glm::clamp(3 * (1 - distance / recipe.range_blocks), 0.0, 1.0);
}

// The share of its strength that arrives through open air.
inline double carried_share(const Recipe& recipe, double distance) {
    return edge_fade(recipe, distance) * near_distance(recipe) / glm::max(distance, near_distance(recipe));
}

}  // namespace cinder
