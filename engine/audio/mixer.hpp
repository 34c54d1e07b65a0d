// Gives cues their voices: placed, muffled, and as many as matter most.
#pragma once

#include <random>

#include "engine/audio/cue.hpp"
#include "engine/audio/reverb.hpp"
#include "engine/audio/sound_bank.hpp"

namespace cinder {

struct Volumes {
    double master = 1;
    double effects = 1;
    double ambience = 1;
    double music = 1;
};

class Mixer {
public:
    static constexpr std::size_t most_voices = 32;

    // It takes a moment, and may be done on any thread.
    Mixer(AudioDevice device, const Recipes& recipes);

    // Call it for every frame. With no `solids`, nothing is in the way.
    void update(std::span<const Cue> cues, const Listener& listener, const Solids* solids, double seconds);

    Volumes volumes;
    double pitch = 1;  // Of effects.

    AudioDevice& device() { return device_; }
    // Of those that have not been told to end.
    [[nodiscard]] std::vector<std::string> playing() const;
    [[nodiscard]] const Reverberation& room() const { return reverb_.room(); }

private:
    struct Voice {
        AlSource source;
        const SoundBank::Sound* sound = nullptr;  // Null while it is free.
        Cue cue;
        double pitch = 1;
        double age_seconds = 0;
        double presence = 1;  // Rises as a loop comes in, and falls as a voice ends.
        bool is_new = false;  // In this update.
        bool is_ending = false;
        bool is_held = false;  // By a cue in this update.
        double muffling = 0;
        double wanted_muffling = 0;
        double strength = 0;  // At the ear.

        [[nodiscard]] bool is_live() const { return sound && !is_ending; }
        [[nodiscard]] double importance() const;
    };

    void take(const Cue& cue, const Solids* solids);
    // Null if all that play matter more.
    Voice* find_room(double importance);
    void start(Voice& voice);
    static void advance(Voice& voice, double seconds);
    void steer(Voice& voice);
    [[nodiscard]] double distance_to(const Cue& cue) const {
        return cue.position ? glm::distance(*cue.position, listener_.position) : 0;
    }
    [[nodiscard]] double strength_of(const Cue& cue, const Recipe& recipe, double muffling) const;
    void duck(double seconds);

    AudioDevice device_;
    SoundBank bank_;
    Reverb reverb_;
    AlFilter filter_;
    // With spares for those that are fading out, since stopping one at once would click.
    std::array<Voice, most_voices + 24> voices_;
    Listener listener_;
    std::size_t next_to_trace_ = 0;
    double ducking_ = 1;
    std::minstd_rand random_;
};

}  // namespace cinder
