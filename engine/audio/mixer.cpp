#include "engine/audio/mixer.hpp"

#include <algorithm>

#include <glm/gtc/type_ptr.hpp>

namespace cinder {
namespace {

constexpr std::size_t traces_per_update = 4;
// Several times that of real air, so that distance can be heard within a level.
constexpr float air_absorption = 5;
// Above this sum of powers, all effects are turned down together.
constexpr double loudest_mix = 0.02;
// HRTF raises some frequencies. With this, the limiter is only a last resort.
constexpr float headroom = 0.6f;

double amplitude_of(const Recipe& recipe) {
    return std::pow(10, recipe.loudness_decibels / 20);
}

}  // namespace

Mixer::Mixer(AudioDevice device, const Recipes& recipes) : device_(std::move(device)), bank_(recipes) {
    alFilteri(filter_.name(), AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alListenerf(AL_GAIN, headroom);
}

double Mixer::Voice::importance() const {
    const double left = cue.holder ? 1 : std::max(1 - age_seconds / sound->seconds, 0.0);
    return strength * sound->recipe.priority * left * left;
}

double Mixer::strength_of(const Cue& cue, const Recipe& recipe, double muffling) const {
    return cue.gain * amplitude_of(recipe) * carried_share(recipe, distance_to(cue)) *
           through_walls(muffling);
}

void Mixer::update(std::span<const Cue> cues, const Listener& listener, const Solids* solids,
                   double seconds) {
    listener_ = listener;
    alDeferUpdatesSOFT();
    if (solids) reverb_.follow(*solids, listener.position, seconds);
    for (Voice& voice : voices_) {
        voice.is_held = voice.is_new = false;
        voice.age_seconds += seconds * voice.pitch * pitch;
    }
    for (const Cue& cue : cues) take(cue, solids);
    for (std::size_t traced = 0, looked = 0; traced < traces_per_update && looked < voices_.size();
         ++looked) {
        Voice& voice = voices_[next_to_trace_++ % voices_.size()];
        if (!voice.is_live() || !voice.cue.position || !solids || voice.is_new) continue;
        voice.wanted_muffling = muffling_between(*solids, listener.position, *voice.cue.position);
        ++traced;
    }
    duck(seconds);
    for (Voice& voice : voices_) {
        if (voice.sound) advance(voice, seconds);
        if (voice.sound) steer(voice);
    }
    alProcessUpdatesSOFT();
    // Only now, or they would start as their source was last set.
    for (const Voice& voice : voices_) {
        if (voice.is_live() && voice.is_new) alSourcePlay(voice.source.name());
    }
}

void Mixer::take(const Cue& cue, const Solids* solids) {
    const SoundBank::Sound* sound = bank_.ready(cue.sound);
    if (!sound || distance_to(cue) >= sound->recipe.range_blocks) return;
    const Recipe& recipe = sound->recipe;
    auto* voice = std::ranges::find_if(voices_, [&](const Voice& other) {
        return cue.holder && other.is_live() && other.sound == sound && other.cue.holder == cue.holder;
    });
    if (voice != voices_.end()) {
        voice->cue = cue;
        voice->is_held = true;
        return;
    }
    const double muffling =
        solids && cue.position ? muffling_between(*solids, listener_.position, *cue.position) : 0;
    const double strength = strength_of(cue, recipe, muffling);
    voice = find_room(strength * recipe.priority);
    if (!voice) return;
    voice->sound = sound;
    voice->cue = cue;
    voice->muffling = voice->wanted_muffling = muffling;
    voice->strength = strength;
    start(*voice);
}

Mixer::Voice* Mixer::find_room(double importance) {
    auto* spare = std::ranges::find(voices_, nullptr, &Voice::sound);
    if (spare == voices_.end()) return nullptr;
    if (std::cmp_less(std::ranges::count_if(voices_, &Voice::is_live), most_voices)) return spare;
    Voice& least = *std::ranges::min_element(
        voices_, {}, [](const Voice& voice) { return voice.is_live() ? voice.importance() : 1e9; });
    if (least.importance() >= importance) return nullptr;
    least.is_ending = true;
    // One that has not sounded yet need not fade.
    if (least.is_new) least.sound = nullptr;
    return spare;
}

void Mixer::start(Voice& voice) {
    const Recipe& recipe = voice.sound->recipe;
    voice.pitch = recipe.is_background()
                      ? 1
                      : 1 + std::uniform_real_distribution(-0.5, 0.5)(random_) * recipe.variation;
    voice.age_seconds = 0;
    voice.presence = voice.cue.holder ? 0 : 1;
    voice.is_ending = false;
    voice.is_held = voice.is_new = true;
    const ALuint source = voice.source.name();
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, voice.sound->takes[random_() % voice.sound->takes.size()].reference());
    alSourcei(source, AL_LOOPING, voice.cue.holder.has_value());
    alSourcei(source, AL_DIRECT_CHANNELS_SOFT, recipe.is_background());
    alSourcef(source, AL_REFERENCE_DISTANCE, static_cast<float>(near_distance(recipe)));
    alSourcef(source, AL_AIR_ABSORPTION_FACTOR,
              air_absorption * static_cast<float>(voice.cue.position.has_value()));
}

void Mixer::advance(Voice& voice, double seconds) {
    const Recipe& recipe = voice.sound->recipe;
    voice.is_ending |= voice.cue.holder && !voice.is_held;
    ALint state = AL_PLAYING;
    if (voice.age_seconds > voice.sound->seconds / 2)
        alGetSourcei(voice.source.name(), AL_SOURCE_STATE, &state);
    // Some way past zero, so that the device has mixed the silence before the source stops.
    if (state != AL_PLAYING || voice.presence < -1) {
        alSourceStop(voice.source.name());
        voice.sound = nullptr;
        return;
    }
    const double change = std::min(seconds / (recipe.is_background() ? 1 : 0.03), 1.0);
    voice.presence = voice.is_ending ? voice.presence - change : std::min(voice.presence + change, 1.0);
    voice.muffling += (voice.wanted_muffling - voice.muffling) * std::min(12 * seconds, 1.0);
}

// The listener stays at the origin and faces -Z, so that floats stay exact far out.
void Mixer::steer(Voice& voice) {
    const Recipe& recipe = voice.sound->recipe;
    const Cue& cue = voice.cue;
    const ALuint source = voice.source.name();
    voice.strength = strength_of(cue, recipe, voice.muffling);
    const double bus = recipe.bus == Bus::music      ? volumes.music
                       : recipe.bus == Bus::ambience ? volumes.ambience
                       : recipe.bus == Bus::effects  ? volumes.effects * ducking_
                                                     : volumes.effects;

    alSourcef(source, AL_GAIN,
              static_cast<float>(cue.gain * std::max(voice.presence, 0.0) * bus * volumes.master *
                                 edge_fade(recipe, distance_to(cue)) * through_walls(voice.muffling)));
    alSourcef(source, AL_PITCH, static_cast<float>(voice.pitch * (recipe.bus == Bus::effects ? pitch : 1)));
    const glm::vec3 place =
        glm::vec3(cue.position.value_or(listener_.position) - listener_.position) * listener_.axes;
    // A faster source would outrun its own sound.
    constexpr double fastest = 120;
    const glm::vec3 velocity =
        glm::vec3(cue.velocity * (fastest / std::max(glm::length(cue.velocity), fastest))) * listener_.axes;
    alSourcefv(source, AL_POSITION, glm::value_ptr(place));
    alSourcefv(source, AL_VELOCITY, glm::value_ptr(velocity));
    alFilterf(filter_.name(), AL_LOWPASS_GAINHF, static_cast<float>(std::pow(0.002, voice.muffling)));
    alSourcei(source, AL_DIRECT_FILTER, filter_.reference());
    alSource3i(source, AL_AUXILIARY_SEND_FILTER,
               recipe.bus == Bus::effects ? reverb_.slot().reference() : AL_EFFECTSLOT_NULL, 0,
               filter_.reference());
}

void Mixer::duck(double seconds) {
    double power = 0;
    for (const Voice& voice : voices_) {
        if (!voice.is_live() || voice.sound->recipe.bus != Bus::effects) continue;
        const double now = voice.importance() / voice.sound->recipe.priority;
        power += now * now;
    }
    const double wanted = std::sqrt(loudest_mix / std::max(power, loudest_mix));
    ducking_ = std::min(wanted, ducking_ + 1.5 * seconds);
}

std::vector<std::string> Mixer::playing() const {
    std::vector<std::string> names;
    for (const Voice& voice : voices_) {
        if (voice.is_live()) names.push_back(voice.cue.sound);
    }
    return names;
}

}  // namespace cinder
