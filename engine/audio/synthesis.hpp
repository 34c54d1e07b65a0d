// Turns a recipe into samples.
#pragma once

#include "engine/audio/recipe.hpp"

namespace cinder {

struct Waveform {
    int rate_hz = 0;
    int channels = 1;
    std::vector<float> samples;  // Interleaved, within -1 to 1.
};

// Each `take` differs a little. Ambience and music are in stereo, and a loop's end runs on into its start.
Waveform synthesise(const Recipe& recipe, std::uint32_t take);

// Of the loudest tenth of a second, leaving out the bass that the ear hardly counts. 0 is full scale.
double loudness_decibels(const Waveform& sound);

}  // namespace cinder
