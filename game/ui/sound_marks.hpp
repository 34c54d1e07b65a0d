// Shows round the reticle where sounds come from, for those who cannot hear them.
#pragma once

#include "engine/audio/cue.hpp"
#include "engine/render/canvas.hpp"
#include "engine/voxel/solids.hpp"

namespace cinder {

class SoundMarks {
public:
    // Only a sound with a caption is shown, and only as far as it could be heard.
    void update(std::span<const Cue> cues, const Recipes& recipes, const Listener& listener,
                const Solids& solids, double seconds);
    void draw(Canvas& canvas) const;

private:
    struct Mark {
        std::string caption;
        glm::dvec3 position{0};
        double strength = 0;
        double age_seconds = 0;
    };

    std::vector<Mark> marks_;
    Listener listener_;
};

}  // namespace cinder
