#include "engine/audio/synthesis.hpp"

#include <algorithm>
#include <numbers>
#include <random>

namespace cinder {
namespace {

using Samples = std::vector<float>;

constexpr float turn = 2 * std::numbers::pi_v<float>;
constexpr float highest_peak = 0.9f;
// Envelopes and filters are worked out afresh after this many samples.
constexpr std::size_t control_period = 16;

float between_ones(std::minstd_rand& random) {
    return static_cast<float>(random()) / (static_cast<float>(std::minstd_rand::max()) / 2) - 1;
}

double hz_at(const Glide& glide, double share) {
    return glide.from_hz == glide.to_hz ? glide.from_hz
                                        : glide.from_hz * std::pow(glide.to_hz / glide.from_hz, share);
}

float highest_of(const Samples& samples) {
    float peak = 1e-9f;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

// A state-variable filter with trapezoidal integrators, which stays stable while it is swept.
class Filter {
public:
    struct Outputs {
        float low, band, high;
    };

    void tune(double cycles_per_sample, double resonance) {
        gain_ = static_cast<float>(std::tan(std::numbers::pi * std::min(cycles_per_sample, 0.45)));
        damping_ = static_cast<float>(1 / resonance);
        scale_ = 1 / (1 + gain_ * (gain_ + damping_));
    }
    Outputs pass(float input) {
        const float band = scale_ * (band_state_ + gain_ * (input - low_state_));
        const float low = low_state_ + gain_ * band;
        band_state_ = 2 * band - band_state_;
        low_state_ = 2 * low - low_state_;
        return {low, band, input - damping_ * band - low};
    }

private:
    float gain_ = 0, damping_ = 1, scale_ = 1, band_state_ = 0, low_state_ = 0;
};

// With its edge rounded over two samples, against aliasing.
float saw_at(float phase, float step) {
    const float after = std::max(1 - phase / step, 0.0f);
    const float before = std::max(1 - (1 - phase) / step, 0.0f);
    return 2 * phase - 1 + after * after - before * before;
}

float wave_at(Wave wave, float phase, float step, std::minstd_rand& random) {
    switch (wave) {
        case Wave::sine: return std::sin(turn * phase);
        case Wave::saw: return saw_at(phase, step);
        case Wave::square: return saw_at(phase, step) - saw_at(glm::fract(phase + 0.5f), step);
        case Wave::noise: return between_ones(random);
        case Wave::crackle: break;
    }
    return std::abs(between_ones(random)) < step ? between_ones(random) : 0;
}

// Its ramps are quarter sines, so that two that overlap keep their power.
float envelope_at(const SoundLayer& layer, double seconds) {
    const auto ramp = [](double share) {
        return share >= 1 ? 1 : std::sin(std::numbers::pi / 2 * std::max(share, 0.0));
    };
    const double tremble = layer.tremolo * (1 - std::cos(turn * layer.tremolo_hz * seconds)) / 2;
    return static_cast<float>(
        ramp(seconds / layer.attack_seconds) * ramp((layer.seconds - seconds) / layer.release_seconds) *
        std::pow(10, -layer.fade_decibels / 20 * seconds / layer.seconds) * (1 - tremble));
}

void sweep_filter(Samples& samples, const Glide& glide, double cycles_per_hz, double resonance,
                  float Filter::Outputs::* output) {
    Filter filter;
    for (std::size_t i = 0; i < samples.size() && glide.is_set(); ++i) {
        if (i % control_period == 0)
            filter.tune(
                hz_at(glide, static_cast<double>(i) / static_cast<double>(samples.size())) * cycles_per_hz,
                resonance);
        samples[i] = filter.pass(samples[i]).*output;
    }
}

// `tuning` scales the pitch, and `colouring` the filters.
Samples render_note(const SoundLayer& layer, int rate_hz, double tuning, double colouring,
                    std::minstd_rand& random) {
    Samples samples(static_cast<std::size_t>(layer.seconds * rate_hz));
    Samples envelope(samples.size());
    float phase = 0;
    float modulator = 0;
    for (std::size_t first = 0; first < samples.size(); first += control_period) {
        const std::size_t count = std::min(control_period, samples.size() - first);
        const double seconds = static_cast<double>(first) / rate_hz;
        const auto step = static_cast<float>(
            std::min(hz_at(layer.pitch, seconds / layer.seconds) * tuning / rate_hz, 0.45));
        const float from = envelope_at(layer, seconds);
        const float to = envelope_at(layer, static_cast<double>(first + count) / rate_hz);
        for (std::size_t i = 0; i < count; ++i) {
            const float strength = envelope[first + i] =
                glm::mix(from, to, static_cast<float>(i) / static_cast<float>(count));
            const float bend = layer.modulation == 0 ? 0
                                                     : static_cast<float>(layer.modulation) * strength *
                                                           std::sin(turn * modulator) / turn;
            samples[first + i] = wave_at(layer.wave, glm::fract(phase + bend), step, random);
            phase = glm::fract(phase + step);
            modulator = glm::fract(modulator + step * static_cast<float>(layer.modulator_ratio));
        }
    }
    sweep_filter(samples, layer.band, colouring / rate_hz, layer.resonance, &Filter::Outputs::band);
    sweep_filter(samples, layer.lowpass, colouring / rate_hz, layer.band.is_set() ? 0.7 : layer.resonance,
                 &Filter::Outputs::low);
    sweep_filter(samples, layer.highpass, colouring / rate_hz, 0.7, &Filter::Outputs::high);
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i] *= envelope[i];
    const float peak = highest_of(samples);
    const auto drive = static_cast<float>(layer.drive);
    for (float& sample : samples)
        sample =
            static_cast<float>(layer.level) * (drive == 0 ? sample / peak : std::tanh(drive * sample / peak));
    return samples;
}

// A loop keeps its length and wraps round; anything else grows.
void mix_into(Samples& whole, const Samples& part, std::size_t start, float gain, bool wraps) {
    if (!wraps) whole.resize(std::max(whole.size(), start + part.size()));
    for (std::size_t at = start % whole.size(); const float sample : part) {
        whole[at] += gain * sample;
        if (++at == whole.size()) at = 0;
    }
}

Samples render_channel(const Recipe& recipe, int rate_hz, std::uint32_t seed) {
    std::seed_seq seeds{seed};
    std::minstd_rand random(seeds);
    const auto index_of = [&](double seconds) { return static_cast<std::size_t>(seconds * rate_hz); };
    Samples whole(std::max<std::size_t>(index_of(recipe.loop_seconds), 1));
    for (const SoundLayer& layer : recipe.layers) {
        const double varied = 1 + recipe.variation * between_ones(random);
        const bool repeats = recipe.loops() && layer.step_seconds > 0;
        const std::size_t count = repeats ? static_cast<std::size_t>(std::min(
                                                std::round(recipe.loop_seconds / layer.step_seconds), 1024.0))
                                          : layer.semitones.size();
        std::map<double, Samples> notes;
        for (std::size_t i = 0; i < count; ++i) {
            const std::optional<double> semitones = layer.semitones[i % layer.semitones.size()];
            if (!semitones) continue;
            Samples& note = notes[*semitones];
            if (note.empty())
                note = render_note(layer, rate_hz, varied * std::exp2(*semitones / 12), varied, random);
            mix_into(whole, note, index_of(layer.start_seconds + layer.step_seconds * static_cast<double>(i)),
                     1, recipe.loops());
        }
    }
    const Samples dry = recipe.echo_seconds > 0 ? whole : Samples();
    for (int echo = 1; echo <= 3 && !dry.empty(); ++echo)
        mix_into(whole, dry, index_of(recipe.echo_seconds * echo), static_cast<float>(std::pow(0.3, echo)),
                 recipe.loops());
    return whole;
}

}  // namespace

double loudness_decibels(const Waveform& sound) {
    const std::size_t window = sound.rate_hz / 10;
    Filter bass_cut;
    bass_cut.tune(120.0 / sound.rate_hz, 0.5);
    std::vector<double> energy_until{0};
    double loudest = 1e-12;
    for (std::size_t i = 0; i < sound.samples.size(); i += sound.channels) {
        const double sample = bass_cut.pass(sound.samples[i]).high;
        energy_until.push_back(energy_until.back() + sample * sample);
        const std::size_t last = energy_until.size() - 1;
        loudest = std::max(loudest, energy_until[last] - energy_until[last - std::min(last, window)]);
    }
    return 10 * std::log10(loudest / static_cast<double>(window));
}

Waveform synthesise(const Recipe& recipe, std::uint32_t take) {
    // Backgrounds are long, and have little treble.
    Waveform sound = recipe.is_background() ? Waveform{24'000, 2} : Waveform{48'000, 1};
    for (int channel = 0; channel < sound.channels; ++channel) {
        const Samples samples = render_channel(recipe, sound.rate_hz, 2 * take + channel);
        sound.samples.resize(samples.size() * sound.channels);
        for (std::size_t i = 0; i < samples.size(); ++i)
            sound.samples[i * sound.channels + channel] = samples[i];
    }
    const float gain =
        std::min(static_cast<float>(std::pow(10, (recipe.loudness_decibels - loudness_decibels(sound)) / 20)),
                 highest_peak / highest_of(sound.samples));
    for (float& sample : sound.samples) sample *= gain;
    return sound;
}

}  // namespace cinder
