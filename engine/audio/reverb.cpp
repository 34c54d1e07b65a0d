#include "engine/audio/reverb.hpp"

#include <algorithm>

namespace cinder {

Reverb::Reverb() {
    alEffecti(effect_.name(), AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(effect_.name(), AL_REVERB_GAINHF, 0.5f);
    alEffectf(effect_.name(), AL_REVERB_DECAY_HFRATIO, 0.6f);
    alEffectf(effect_.name(), AL_REVERB_REFLECTIONS_GAIN, 0.3f);
    apply();
}

void Reverb::follow(const Solids& solids, glm::dvec3 ear, double seconds) {
    seconds_until_measuring_ -= seconds;
    if (seconds_until_measuring_ > 0) return;
    seconds_until_measuring_ = 0.15;
    const Reverberation found = reverberation_at(solids, ear);
    if (std::abs(found.decay_seconds / room_.decay_seconds - 1) < 0.05 &&
        std::abs(found.enclosure - room_.enclosure) < 0.05)
        return;
    constexpr double share = 0.4;
    room_ = {glm::mix(room_.decay_seconds, found.decay_seconds, share),
             glm::mix(room_.mean_distance, found.mean_distance, share),
             glm::mix(room_.enclosure, found.enclosure, share)};
    apply();
}

void Reverb::apply() {
    constexpr double speed_of_sound = 343;
    const auto set = [&](ALenum property, double value) {
        alEffectf(effect_.name(), property, static_cast<float>(value));
    };
    // Kept well under the direct sound, which is what a player points by.
    set(AL_REVERB_GAIN, 0.2 * room_.enclosure * room_.enclosure);
    set(AL_REVERB_DECAY_TIME, std::max(room_.decay_seconds, 0.11));
    set(AL_REVERB_REFLECTIONS_DELAY, std::min(2 * room_.mean_distance / speed_of_sound, 0.08));
    set(AL_REVERB_LATE_REVERB_DELAY, std::min(room_.mean_distance / speed_of_sound, 0.04));
    alAuxiliaryEffectSloti(slot_.name(), AL_EFFECTSLOT_EFFECT, effect_.reference());
}

}  // namespace cinder
