#include "engine/audio/audio_device.hpp"

namespace cinder {
namespace {

constexpr int loopback_rate_hz = 48'000;

}  // namespace

void AudioDevice::Closer::operator()(ALCcontext* context) const {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
}

Result<AudioDevice> AudioDevice::open(Hrtf hrtf) {
    return start(alcOpenDevice(nullptr), hrtf, {});
}

Result<AudioDevice> AudioDevice::open_loopback(Hrtf hrtf) {
    return start(alcLoopbackOpenDeviceSOFT(nullptr), hrtf,
                 {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
                  ALC_FREQUENCY, loopback_rate_hz});
}

Result<AudioDevice> AudioDevice::start(ALCdevice* device, Hrtf hrtf, std::vector<ALCint> format) {
    if (!device) return fail("there is no sound device");
    AudioDevice opened;
    opened.device_.reset(device);
    opened.format_ = std::move(format);
    opened.context_.reset(alcCreateContext(device, opened.attributes(hrtf).data()));
    if (!opened.context_) return fail("the sound device cannot be started");
    alcMakeContextCurrent(opened.context_.get());
    return opened;
}

std::vector<ALCint> AudioDevice::attributes(Hrtf hrtf) const {
    const ALCint wanted = hrtf == Hrtf::automatic ? ALC_DONT_CARE_SOFT
                          : hrtf == Hrtf::on      ? ALC_TRUE
                                                  : ALC_FALSE;
    std::vector<ALCint> all = format_;
    all.insert(all.end(), {ALC_HRTF_SOFT, wanted, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0});
    return all;
}

void AudioDevice::set_hrtf(Hrtf hrtf) {
    alcResetDeviceSOFT(device_.get(), attributes(hrtf).data());
}

std::string AudioDevice::name() const {
    return alcGetString(device_.get(), ALC_ALL_DEVICES_SPECIFIER);
}

ALCint AudioDevice::number(ALCenum what) const {
    ALCint value = 0;
    alcGetIntegerv(device_.get(), what, 1, &value);
    return value;
}

Waveform AudioDevice::render(double seconds) {
    const auto frames = static_cast<ALCsizei>(std::lround(seconds * loopback_rate_hz));
    Waveform sound{loopback_rate_hz, 2, std::vector<float>(2 * frames)};
    alcRenderSamplesSOFT(device_.get(), sound.samples.data(), frames);
    return sound;
}

}  // namespace cinder
