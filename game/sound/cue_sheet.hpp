// One frame's cues, as heard by one player.
#pragma once

#include "engine/audio/cue.hpp"
#include "game/sim/player.hpp"

namespace cinder {

class CueSheet {
public:
    // Whose own sounds come from no direction.
    PlayerId hearer = most_players;

    void everywhere(std::string sound, float gain = 1) { add({std::move(sound), {}, gain}); }
    void at(glm::dvec3 point, std::string sound, float gain = 1) { add({std::move(sound), point, gain}); }
    void from(PlayerId player, glm::dvec3 point, std::string sound, float gain = 1) {
        // Or they would drown those of others, which are the ones that matter.
        constexpr float own_share = 0.45f;
        player == hearer ? everywhere(std::move(sound), own_share * gain)
                         : cues_.push_back({std::move(sound), point, gain});
    }
    void hold(Cue loop) {
        loop.holder = loop.holder.value_or(0);
        cues_.push_back(std::move(loop));
    }
    std::vector<Cue> take() { return std::exchange(cues_, {}); }

private:
    // Twelve pellets on one wall are one sound.
    void add(Cue cue) {
        const auto is_same = [&](const Cue& other) {
            return other.sound == cue.sound && other.position.has_value() == cue.position.has_value() &&
                   (!cue.position || glm::distance(*other.position, *cue.position) < 3);
        };
        if (std::ranges::none_of(cues_, is_same)) cues_.push_back(std::move(cue));
    }

    std::vector<Cue> cues_;
};

}  // namespace cinder
