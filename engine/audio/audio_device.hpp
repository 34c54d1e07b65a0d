// An OpenAL Soft device with its context. There can be one at a time.
#pragma once

#include <memory>

#include <AL/alext.h>

#include "engine/audio/synthesis.hpp"

namespace cinder {

enum class Hrtf : std::uint8_t { automatic, on, off };

class AudioDevice {
public:
    static Result<AudioDevice> open(Hrtf hrtf);
    // One that plays nowhere, and whose output is fetched with render().
    static Result<AudioDevice> open_loopback(Hrtf hrtf);

    void set_hrtf(Hrtf hrtf);
    [[nodiscard]] bool uses_hrtf() const { return number(ALC_HRTF_SOFT) != 0; }
    [[nodiscard]] bool is_connected() const { return number(ALC_CONNECTED) != 0; }
    [[nodiscard]] std::string name() const;
    Waveform render(double seconds);

private:
    static Result<AudioDevice> start(ALCdevice* device, Hrtf hrtf, std::vector<ALCint> format);
    [[nodiscard]] std::vector<ALCint> attributes(Hrtf hrtf) const;
    [[nodiscard]] ALCint number(ALCenum what) const;

    struct Closer {
        void operator()(ALCdevice* device) const { alcCloseDevice(device); }
        void operator()(ALCcontext* context) const;
    };

    std::unique_ptr<ALCdevice, Closer> device_;
    std::unique_ptr<ALCcontext, Closer> context_;
    std::vector<ALCint> format_;
};

// Owns one of OpenAL's numbered objects.
template <auto make, auto remove>
class AlObject {
public:
    AlObject() { make(1, &name_); }
    ~AlObject() {
        if (name_ != 0) remove(1, &name_);
    }
    AlObject(AlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    AlObject& operator=(AlObject&&) = delete;

    [[nodiscard]] ALuint name() const { return name_; }
    // As other objects' properties refer to it.
    [[nodiscard]] ALint reference() const { return static_cast<ALint>(name_); }

private:
    ALuint name_ = 0;
};

using AlBuffer = AlObject<alGenBuffers, alDeleteBuffers>;
using AlSource = AlObject<alGenSources, alDeleteSources>;
using AlFilter = AlObject<alGenFilters, alDeleteFilters>;
using AlEffect = AlObject<alGenEffects, alDeleteEffects>;
using AlEffectSlot = AlObject<alGenAuxiliaryEffectSlots, alDeleteAuxiliaryEffectSlots>;

}  // namespace cinder
