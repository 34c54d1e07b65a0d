#include "tests/support/listening.hpp"

#include <numeric>

#include "engine/core/system.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {

const Recipes& shipped_recipes() {
    static const Recipes recipes = must(load_recipes(shipped_folder() / "assets" / "sounds.toml"));
    return recipes;
}

std::vector<float> ear_of(const Waveform& sound, int channel, double from_seconds, double to_seconds) {
    const std::size_t end =
        std::min(static_cast<std::size_t>(to_seconds * sound.rate_hz), sound.samples.size() / sound.channels);
    std::vector<float> samples;
    for (auto i = static_cast<std::size_t>(from_seconds * sound.rate_hz); i < end; ++i)
        samples.push_back(sound.samples[i * sound.channels + channel]);
    return samples;
}

double energy_of(std::span<const float> samples) {
    return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
}

float peak_of(std::span<const float> samples) {
    const auto [least, most] = std::ranges::minmax(samples);
    return std::max(-least, most);
}

double brightness_of(std::span<const float> samples) {
    std::vector<float> steps(samples.size());
    std::adjacent_difference(samples.begin(), samples.end(), steps.begin());
    return energy_of(steps) / energy_of(samples);
}

ListeningRoom::ListeningRoom(const Recipes& recipes, Hrtf hrtf)
    : mixer(must(AudioDevice::open_loopback(hrtf)), recipes) {}

void ListeningRoom::frame(std::span<const Cue> cues, const Solids* solids) {
    constexpr double seconds = 1.0 / 60;
    mixer.update(cues, listener, solids, seconds);
    std::ranges::copy(mixer.device().render(seconds).samples, std::back_inserter(heard.samples));
}

Waveform ListeningRoom::hear(const Cue& cue, double seconds, const Solids* solids) {
    // Until the last sound has died, and the reverb is that of this room.
    for (int i = 0; i < 150; ++i) frame({}, solids);
    heard.samples.clear();
    frame(std::array{cue}, solids);
    for (int i = 0; i < seconds * 60; ++i) frame({}, solids);
    return heard;
}

}  // namespace cinder
