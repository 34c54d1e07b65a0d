#include "game/sound/speakers.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "engine/core/workers.hpp"

namespace cinder {

Speakers::Speakers(Console& console, const SoundSettings& settings, Path recipe_file)
    : settings_(settings), recipe_file_(std::move(recipe_file)) {
    console.add_command(
        "sound.status", "",
        "Prints the device, what is playing and the cost to a frame since it was last asked, as JSON.",
        [this]() -> Reply { return status(std::exchange(times_, {})); });
    console.add_command("sound.restart", "", "Looks for a sound device again.", [this]() -> Outcome {
        if (recipes_.empty()) return fail("sounds.toml must be mended first");
        open();
        return Pending([this]() -> std::optional<Reply> {
            if (opening_.valid()) return std::nullopt;
            return mixer_ ? Reply("playing on " + printable(mixer_->device().name()))
                          : fail("there is no sound device");
        });
    });
    console.add_command("sound.play", "NAME", "Plays a sound of sounds.toml; a loop, for a few seconds.",
                        [this](const std::string& name) -> Reply {
                            if (!recipes_.contains(name))
                                return fail("sounds.toml has no [{}]", printable(name));
                            sample_ = recipes_.at(name).loops()
                                          ? std::pair(Cue{.sound = name, .holder = 1}, Clock::now() + 5s)
                                          : std::pair(Cue{name}, Time());
                            return "";
                        });
}

void Speakers::open() {
    if (opening_.valid()) return;
    hrtf_ = settings_.hrtf;
    // Closing and opening can each take longer than a frame.
    opening_ =
        std::async(std::launch::async, [old = std::move(mixer_), hrtf = hrtf_, recipes = recipes_]() mutable {
            old.reset();
            return AudioDevice::open(static_cast<Hrtf>(hrtf)).map([&](AudioDevice device) {
                return std::make_unique<Mixer>(std::move(device), recipes);
            });
        });
}

void Speakers::follow_recipes() {
    const std::uint64_t stamp = change_stamp(recipe_file_);
    const bool is_first = next_look_ == Time();
    if (std::exchange(recipe_stamp_, stamp) == stamp && !is_first) return;
    auto loaded = load_recipes(recipe_file_);
    if (!loaded) return void(news_.emplace_back(tl::unexpected(loaded.error())));
    recipes_ = std::move(*loaded);
    if (!is_first) news_.emplace_back("reloaded sounds.toml");
    open();
}

void Speakers::follow_device() {
    if (opening_.valid() && is_ready(opening_)) {
        auto opened = opening_.get();
        if (!opened && !std::exchange(has_said_silence_, true))
            news_.emplace_back(opened.error() + ", so the game is silent");
        if (opened) mixer_ = std::move(*opened);
        if (opened) next_try_.reset();
    }
    const Time now = Clock::now();
    if (opening_.valid() || now < next_look_) return;
    follow_recipes();
    next_look_ = now + 400ms;
    if (mixer_ && !mixer_->device().is_connected()) {
        if (!std::exchange(has_said_silence_, true))
            news_.emplace_back("the sound device is gone; the game goes on without it");
        next_try_ = now + 2s;
        mixer_.reset();
    }
    if (mixer_ && std::exchange(hrtf_, settings_.hrtf) != settings_.hrtf)
        mixer_->device().set_hrtf(static_cast<Hrtf>(hrtf_));
    if (!next_try_ || now < *next_try_) return;
    next_try_ = now + 5s;
    open();
}

void Speakers::play(std::vector<Cue> cues, const Moment& moment, double seconds) {
    follow_device();
    if (!mixer_) return;
    for (const Cue& cue : cues) {
        if (!recipes_.contains(cue.sound) && missing_.insert(cue.sound).second)
            news_.emplace_back(fail("sounds.toml has no [{}]", cue.sound));
    }
    if (sample_) cues.push_back(sample_->first);
    if (sample_ && Clock::now() > sample_->second) sample_.reset();
    const bool is_muted = settings_.mutes_without_focus && !moment.has_focus;
    focus_gain_ = std::clamp(focus_gain_ + (is_muted ? -seconds : seconds) / 0.2, 0.0, 1.0);
    // Squared, so that half a slider sounds about half as loud.
    const auto gain = [](int percent) { return percent * percent / 1e4; };
    mixer_->volumes = {gain(settings_.master) * focus_gain_, gain(settings_.effects),
                       gain(settings_.ambience), gain(settings_.music)};
    mixer_->pitch = std::clamp(std::sqrt(moment.time_scale), 0.5, 1.5);
    mixer_->update(cues, moment.listener, moment.solids ? &*moment.solids : nullptr, seconds);
}

std::string Speakers::status(const TimeHistogram& times) const {
    if (!mixer_) return R"({"device":null})";
    return nlohmann::ordered_json{
        {"device", printable(mixer_->device().name())},
        {"hrtf", mixer_->device().uses_hrtf()},
        {"gain", mixer_->volumes.master},
        {"playing", mixer_->playing()},
        {"reverb_seconds", mixer_->room().decay_seconds},
        {"frame_ms", {{"p50", times.milliseconds_at(0.5)}, {"p99", times.milliseconds_at(0.99)}}}}
        .dump();
}

}  // namespace cinder
