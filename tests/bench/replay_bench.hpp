// Recording and seeking, on a ten-minute match of 16 bots.
#pragma once

#include "game/level/level.hpp"
#include "tests/bench/measure.hpp"

namespace cinder {

struct ReplayFigures {
    Measurement recording;  // A tick with it, beside one without.
    Measurement size;
    Measurement opening;
    Measurement seeking;  // The slowest of many.
};

// `level` is a name or a path.
Result<ReplayFigures> measure_replay(const std::string& level, const SharedKinds& kinds);

}  // namespace cinder
