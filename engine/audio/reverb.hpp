// The echo of the room that the listener is in.
#pragma once

#include "engine/audio/acoustics.hpp"
#include "engine/audio/audio_device.hpp"

namespace cinder {

class Reverb {
public:
    Reverb();

    // Measures now and then, and glides toward what it found.
    void follow(const Solids& solids, glm::dvec3 ear, double seconds);
    [[nodiscard]] const AlEffectSlot& slot() const { return slot_; }
    [[nodiscard]] const Reverberation& room() const { return room_; }

private:
    void apply();

    AlEffect effect_;
    AlEffectSlot slot_;
    Reverberation room_;
    double seconds_until_measuring_ = 0;
};

}  // namespace cinder
