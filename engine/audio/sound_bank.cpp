#include "engine/audio/sound_bank.hpp"

#include <algorithm>

#include "engine/core/workers.hpp"

namespace cinder {
namespace {

constexpr std::uint32_t takes_of_varied_sound = 3;

void add_take(SoundBank::Sound& sound, const Waveform& waveform) {
    std::vector<std::int16_t> samples(waveform.samples.size());
    std::ranges::transform(waveform.samples, samples.begin(),
                           [](float sample) { return static_cast<std::int16_t>(sample * 32'767); });
    alBufferData(sound.takes.emplace_back().name(),
                 waveform.channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, samples.data(),
                 static_cast<ALsizei>(2 * samples.size()), waveform.rate_hz);
    sound.seconds = static_cast<double>(samples.size()) / waveform.channels / waveform.rate_hz;
}

}  // namespace

SoundBank::SoundBank(const Recipes& recipes) {
    for (const auto& [name, recipe] : recipes) {
        Sound& sound = sounds_[name];
        sound.recipe = recipe;
        const std::uint32_t takes = recipe.is_background()                    ? 0
                                    : recipe.variation > 0 && !recipe.loops() ? takes_of_varied_sound
                                                                              : 1;
        for (std::uint32_t take = 0; take < takes; ++take) add_take(sound, synthesise(recipe, take));
    }
}

const SoundBank::Sound* SoundBank::ready(std::string_view name) {
    const auto found = sounds_.find(name);
    if (found == sounds_.end()) return nullptr;
    Sound& sound = found->second;
    if (!sound.takes.empty()) return &sound;
    if (!sound.making.valid()) sound.making = std::async(std::launch::async, synthesise, sound.recipe, 0);
    if (!is_ready(sound.making)) return nullptr;
    add_take(sound, sound.making.get());
    return &sound;
}

}  // namespace cinder
