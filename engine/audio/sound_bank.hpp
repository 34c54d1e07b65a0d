// Recipes made into buffers: short sounds at once, and long ones on another thread when first wanted.
#pragma once

#include <future>

#include "engine/audio/audio_device.hpp"

namespace cinder {

class SoundBank {
public:
    struct Sound {
        Recipe recipe;
        std::vector<AlBuffer> takes;  // None while it is being made.
        double seconds = 0;
        std::future<Waveform> making;
    };

    explicit SoundBank(const Recipes& recipes);

    // Null if there is no such sound, or it is not ready yet.
    const Sound* ready(std::string_view name);

private:
    std::map<std::string, Sound, std::less<>> sounds_;
};

}  // namespace cinder
