// Frame times of the real game, which is run with a script and asked for perf.report.
#pragma once

#include "game/level/level.hpp"
#include "tests/bench/measure.hpp"

namespace cinder {

Result<Measurement> measure_rooms_frame(const World& rooms);
// With the quiet frame as its peer.
Result<Measurement> measure_fight_frame(const World& hall);
Result<Measurement> measure_particles_frame(const World& hall);
Result<Measurement> measure_crowd_frame(const World& hall);
// The median of the views from eight spawns.
Result<Measurement> measure_level_frame(const Level& level);

}  // namespace cinder
