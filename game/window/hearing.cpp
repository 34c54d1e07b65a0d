#include "game/window/hearing.hpp"

#include "engine/core/system.hpp"

namespace cinder {

Hearing::Hearing(Interface& interface)
    : interface_(interface),
      speakers_(interface.session.console(), interface.session.preferences().sound,
                shipped_folder() / "assets" / "sounds.toml") {}

void Hearing::handle(const SDL_Event& event) {
    if (event.type != SDL_WINDOWEVENT) return;
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) has_focus_ = false;
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) has_focus_ = true;
}

void Hearing::listen_to_interface() {
    if (!interface_.session.client()) interface_cues_.push_back({.sound = "music_menu", .holder = 0});
    if (interface_.menu.take_press()) interface_cues_.push_back({"ui_press"});
    if (std::exchange(was_console_open_, interface_.console.is_open()) != interface_.console.is_open())
        interface_cues_.push_back({was_console_open_ ? "ui_open" : "ui_close"});
    if (const auto succeeded = interface_.console.take_outcome())
        interface_cues_.push_back({*succeeded ? "ui_done" : "ui_error"});
}

void Hearing::update(const std::optional<Camera>& camera, double seconds) {
    const Time started = Clock::now();
    const Client* client = interface_.session.client();
    Speakers::Moment moment{.has_focus = has_focus_};
    std::vector<Cue> cues = client ? soundscape_.advance(*client, seconds) : std::vector<Cue>();
    std::vector<Box> movers_mm;
    if (client && camera) {
        movers_mm = client->replica().machines.boxes_mm(client->shown_tick());
        moment.listener = {camera->position(), camera->axes()};
        moment.time_scale = client->pace() > 0 ? client->pace() : 1;
        const Solids& solids = moment.solids.emplace(client->shown_world(), movers_mm);
        if (interface_.session.preferences().sound.shows_marks)
            marks_.update(cues, speakers_.recipes(), moment.listener, solids, seconds);
    } else {
        cues.clear();
    }
    listen_to_interface();
    for (Cue& cue : std::exchange(interface_cues_, {})) cues.push_back(std::move(cue));
    speakers_.play(std::move(cues), moment, seconds);
    speakers_.count_time(Clock::now() - started);
}

void Hearing::draw_marks(Canvas& canvas) const {
    if (interface_.session.preferences().sound.shows_marks) marks_.draw(canvas);
}

}  // namespace cinder
