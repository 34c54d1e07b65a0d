// Keeps a mixer open for as long as there is a device, and goes on in silence when there is none.
#pragma once

#include <set>

#include "engine/audio/mixer.hpp"
#include "engine/console/console.hpp"
#include "engine/core/histogram.hpp"
#include "game/client/preferences.hpp"

namespace cinder {

class Speakers {
public:
    // Adds the commands.
    Speakers(Console& console, const SoundSettings& settings, Path recipe_file);
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    ~Speakers() = default;

    struct Moment {
        Listener listener;
        std::optional<Solids> solids;
        double time_scale = 1;
        bool has_focus = true;
    };
    void play(std::vector<Cue> cues, const Moment& moment, double seconds);
    // For a frame's whole work on sound.
    void count_time(Duration spent) { times_.add(spent); }

    [[nodiscard]] const Recipes& recipes() const { return recipes_; }
    // What became of the device or the recipes. Each is given once.
    std::vector<Reply> take_news() { return std::exchange(news_, {}); }

private:
    void follow_recipes();
    void follow_device();
    void open();
    [[nodiscard]] std::string status(const TimeHistogram& times) const;

    const SoundSettings& settings_;
    Path recipe_file_;
    std::uint64_t recipe_stamp_ = 0;
    Recipes recipes_;
    std::set<std::string> missing_;  // That have been reported.
    std::unique_ptr<Mixer> mixer_;
    std::future<Result<std::unique_ptr<Mixer>>> opening_;
    HrtfChoice hrtf_ = HrtfChoice::automatic;
    bool has_said_silence_ = false;
    Time next_look_;
    std::optional<Time> next_try_;                // After a device was lost.
    std::optional<std::pair<Cue, Time>> sample_;  // That sound.play holds, and until when.
    double focus_gain_ = 1;
    TimeHistogram times_;
    std::vector<Reply> news_;
};

}  // namespace cinder
