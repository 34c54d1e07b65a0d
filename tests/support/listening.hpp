// Measures of what OpenAL has rendered.
#pragma once

#include "engine/audio/mixer.hpp"

namespace cinder {

const Recipes& shipped_recipes();

// One channel, from one moment to another.
std::vector<float> ear_of(const Waveform& sound, int channel, double from_seconds = 0,
                          double to_seconds = 1e3);
double energy_of(std::span<const float> samples);
float peak_of(std::span<const float> samples);
// The share of the energy that is in the steps from one sample to the next: the higher, the brighter.
double brightness_of(std::span<const float> samples);

// A listener at the origin, facing -Z, and all that has been heard.
struct ListeningRoom {
    explicit ListeningRoom(const Recipes& recipes, Hrtf hrtf = Hrtf::on);

    // A sixtieth of a second.
    void frame(std::span<const Cue> cues, const Solids* solids = nullptr);
    // The cue once, and then this long.
    Waveform hear(const Cue& cue, double seconds, const Solids* solids = nullptr);

    Mixer mixer;
    Listener listener;
    Waveform heard{48'000, 2};
};

}  // namespace cinder
