// Hears steps, jumps and landings in how players move. They follow from what is drawn, so a prediction that
// is run again makes no second sound.
#pragma once

#include "game/client/client.hpp"
#include "game/sound/cue_sheet.hpp"

namespace cinder {

class Footfalls {
public:
    void advance(CueSheet& sheet, const Client& client, double seconds);

private:
    struct Walker {
        Pose pose;
        double blocks_since_step = 1;
        double seconds_since_jump = 1;
        double seconds_since_landing = 1;
    };

    static void follow(CueSheet& sheet, PlayerId id, Walker& walker, const Pose& pose, const Replica& replica,
                       double seconds);

    std::map<PlayerId, Walker> walkers_;
    bool has_begun_ = false;
};

}  // namespace cinder
