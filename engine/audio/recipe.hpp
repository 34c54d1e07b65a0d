// How each sound is made, as sounds.toml declares it. That file explains every field.
#pragma once

#include <map>

#include "engine/core/files.hpp"

namespace cinder {

enum class Wave : std::uint8_t { sine, saw, square, noise, crackle };

// A frequency at the start of a note and at its end.
struct Glide {
    double from_hz = 0;
    double to_hz = 0;

    [[nodiscard]] bool is_set() const { return from_hz > 0; }
};

struct SoundLayer {
    Wave wave = Wave::sine;
    Glide pitch{440, 440};
    double level = 1;
    double start_seconds = 0;
    double seconds = 0.2;
    double attack_seconds = 0.002;
    double release_seconds = 0.01;
    double fade_decibels = 45;
    Glide lowpass;
    Glide highpass;
    Glide band;
    double resonance = 0.7;
    double modulator_ratio = 1;
    double modulation = 0;
    double tremolo_hz = 0;
    double tremolo = 0;
    double drive = 0;
    std::vector<std::optional<double>> semitones{0.0};  // An empty one is a rest.
    double step_seconds = 0;
};

enum class Bus : std::uint8_t { effects, interface, ambience, music };

struct Recipe {
    std::vector<SoundLayer> layers;
    Bus bus = Bus::effects;
    double loudness_decibels = -24;
    double range_blocks = 40;
    double priority = 1;
    double variation = 0.05;
    double loop_seconds = 0;
    double echo_seconds = 0;
    std::string caption;

    [[nodiscard]] bool loops() const { return loop_seconds > 0; }
    [[nodiscard]] bool is_background() const { return bus == Bus::ambience || bus == Bus::music; }
};

using Recipes = std::map<std::string, Recipe, std::less<>>;

// `source_name` is for messages.
Result<Recipes> parse_recipes(std::string_view toml, const std::string& source_name);
Result<Recipes> load_recipes(const Path& path);

}  // namespace cinder
