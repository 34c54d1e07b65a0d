// All of a frame's sound: the game's, the interface's, and the marks that stand in for it.
#pragma once

#include "engine/render/camera.hpp"
#include "game/sound/soundscape.hpp"
#include "game/sound/speakers.hpp"
#include "game/ui/sound_marks.hpp"
#include "game/window/interface.hpp"

namespace cinder {

class Hearing {
public:
    explicit Hearing(Interface& interface);

    void handle(const SDL_Event& event);
    void handle(const ClientEvent& event, const Client& client) { soundscape_.handle(event, client); }
    void forget_game() { soundscape_ = {}; }
    void refuse() { interface_cues_.push_back({"ui_error"}); }
    // `camera` is empty while no level is shown.
    void update(const std::optional<Camera>& camera, double seconds);
    void draw_marks(Canvas& canvas) const;
    std::vector<Reply> take_news() { return speakers_.take_news(); }

private:
    void listen_to_interface();

    Interface& interface_;
    Speakers speakers_;
    Soundscape soundscape_;
    SoundMarks marks_;
    std::vector<Cue> interface_cues_;
    bool was_console_open_ = false;
    bool has_focus_ = true;
};

}  // namespace cinder
