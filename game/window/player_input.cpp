#include "game/window/player_input.hpp"

#include "game/window/building_keys.hpp"

namespace cinder {
namespace {

constexpr double degrees_per_mouse_count = 0.1;

constexpr std::array<std::pair<SDL_Scancode, Button>, 14> button_keys = {{
    {SDL_SCANCODE_W, Button::forward},
    {SDL_SCANCODE_S, Button::back},
    {SDL_SCANCODE_A, Button::left},
    {SDL_SCANCODE_D, Button::right},
    {SDL_SCANCODE_SPACE, Button::jump},
    {SDL_SCANCODE_LSHIFT, Button::descend},
    {SDL_SCANCODE_LSHIFT, Button::sprint},
    {SDL_SCANCODE_LCTRL, Button::crouch},
    {SDL_SCANCODE_F, Button::punch},
    {SDL_SCANCODE_G, Button::guard},
    {SDL_SCANCODE_Q, Button::flare},
    {SDL_SCANCODE_E, Button::smoke},
    {SDL_SCANCODE_R, Button::cover},
    {SDL_SCANCODE_K, Button::give_up},
}};

bool with_control(const SDL_Keysym& key) {
    return (key.mod & KMOD_CTRL) != 0;
}

bool is_creating(const Client& client) {
    return client.replica().rules.mode == Mode::create;
}

}  // namespace

void PlayerInput::handle(const SDL_Event& event) {
    if (event.type == SDL_QUIT) return menu_.quit();
    if (event.type == SDL_DROPFILE) {
        const std::unique_ptr<char, decltype(&SDL_free)> path(event.drop.file, SDL_free);
        return menu_.open_file(path.get());
    }
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        if (!console_.is_open()) menu_.pause();
        release_everything();
    }
    if (event.type == SDL_KEYDOWN && handle_anywhere(event.key)) return;
    if (console_.is_open() && event.type != SDL_KEYUP) return console_.handle(event);
    menu_.handle(event);
    if (menu_.is_open()) return chat_.set_open(false);
    if (chat_.is_open()) {
        if (const auto said = chat_.handle(event)) run_(*said);
        return;
    }

    Client* client = session_.client();
    if (!client) return;
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP: return handle_key(event.key, *client);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return handle_click(event.button, *client);
        case SDL_MOUSEMOTION: return turn(event.motion, *client);
        case SDL_MOUSEWHEEL:
            if (client->is_building()) builder_.scroll(-event.wheel.y);
            if (!client->is_building() && event.wheel.y != 0) client->cycle_weapon(-event.wheel.y);
            return;
        default: return;
    }
}

// The keys that work whatever is on screen. True if this was one.
bool PlayerInput::handle_anywhere(const SDL_KeyboardEvent& key) {
    const SDL_Scancode code = key.keysym.scancode;
    // With Shift, the console's key still types its other character.
    const bool console_key =
        code == SDL_SCANCODE_F1 || (code == SDL_SCANCODE_GRAVE && !chat_.is_open() && !menu_.wants_text() &&
                                    !(console_.is_open() && (key.keysym.mod & KMOD_SHIFT) != 0));
    const bool quit_key = with_control(key.keysym) && key.keysym.sym == SDLK_q && !wants_mouse();
    const bool function_key = (code >= SDL_SCANCODE_F2 && code <= SDL_SCANCODE_F4) ||
                              code == SDL_SCANCODE_F11 || code == SDL_SCANCODE_F12;
    const bool panel_key = code == SDL_SCANCODE_TAB && (key.keysym.mod & KMOD_ALT) == 0 &&
                           session_.client() && session_.client()->is_building() && !console_.is_open() &&
                           !chat_.is_open() && (!menu_.is_open() || menu_.shows_build_panel());
    if (!console_key && !quit_key && !function_key && !panel_key && code != SDL_SCANCODE_ESCAPE) return false;
    if (key.repeat != 0) return true;

    const Client* client = session_.client();
    if (quit_key) {
        menu_.quit();
    } else if (panel_key) {
        release_everything();
        menu_.toggle_build_panel();
    } else if (console_key || code == SDL_SCANCODE_ESCAPE) {
        console_key ? console_.set_open(!console_.is_open()) : close_or_pause();
        release_everything();
    } else if (code == SDL_SCANCODE_F11 || code == SDL_SCANCODE_F12) {
        run_({code == SDL_SCANCODE_F11 ? "render.fullscreen" : "screenshot"});
    } else if (client && code == SDL_SCANCODE_F2) {
        switch_mode(*client);
    } else if (client && code == SDL_SCANCODE_F3 && !is_creating(*client) &&
               client->replica().match.phase == Phase::warmup) {
        run_({"ready"});
    } else if (client) {
        run_({"vote", {code == SDL_SCANCODE_F3 ? "yes" : "no"}});
    }
    return true;
}

void PlayerInput::close_or_pause() {
    if (console_.is_open()) return console_.set_open(false);
    if (!builder_.cancel()) chat_.is_open() ? chat_.set_open(false) : menu_.back();
}

void PlayerInput::switch_mode(const Client& client) {
    if (!client.is_admin()) return run_({"vote", {"mode"}});
    if (is_creating(client) || !client.replica().has_other_people())
        return run_({"global.mode", {is_creating(client) ? "play" : "create"}});
    release_everything();
    menu_.ask_to_build();
}

void PlayerInput::handle_key(const SDL_KeyboardEvent& key, Client& client) {
    const bool down = key.state == SDL_PRESSED;
    if (down && client.is_building()) {
        handle_building_key(key, builder_, client, run_);
        if (with_control(key.keysym) || key.keysym.scancode == SDL_SCANCODE_LCTRL) return;
    }
    if (key.repeat != 0) return;
    if (down && is_creating(client) && key.keysym.scancode == SDL_SCANCODE_H) run_({"edit.try"});
    if (down && (key.keysym.scancode == SDL_SCANCODE_T || key.keysym.scancode == SDL_SCANCODE_Y)) {
        chat_.set_open(true, key.keysym.scancode == SDL_SCANCODE_Y);
        return release_everything();
    }
    if (const int number = key.keysym.scancode - SDL_SCANCODE_1;
        down && !client.is_building() && number >= 0 && number < std::ssize(weapon_types)) {
        if (client.replica().match.phase == Phase::results)
            return run_({"vote", {std::to_string(number + 1)}});
        client.controls().wanted_weapon = static_cast<Weapon>(number);
    }
    if (key.keysym.scancode == SDL_SCANCODE_TAB) shows_scores_ = down;
    for (const auto& [code, button] : button_keys) {
        if (code == key.keysym.scancode) client.controls().set(button, down);
    }
}

void PlayerInput::handle_click(const SDL_MouseButtonEvent& click, Client& client) {
    const bool down = click.state == SDL_PRESSED;
    if (client.self().spectating) return down ? client.watch_next() : void();
    const bool builds = client.is_building();
    if (click.button == SDL_BUTTON_LEFT) client.controls().set(Button::fire, down && !builds);
    if (click.button == SDL_BUTTON_RIGHT) client.controls().set(Button::second_fire, down && !builds);
    if (builds && down && click.button == SDL_BUTTON_MIDDLE) builder_.pick(client, false);
    if (!builds || (click.button != SDL_BUTTON_LEFT && click.button != SDL_BUTTON_RIGHT)) return;
    down ? builder_.press(client, click.button == SDL_BUTTON_LEFT, Clock::now())
         : builder_.release(client, Clock::now());
}

void PlayerInput::turn(const SDL_MouseMotionEvent& motion, Client& client) const {
    const Preferences& preferences = session_.preferences();
    const glm::dvec2 counts(motion.xrel, preferences.mouse_inverted ? motion.yrel : -motion.yrel);
    client.controls().look(client.controls().look_degrees() +
                           counts *
                               (degrees_per_mouse_count * preferences.mouse_sensitivity / client.zoom()));
}

// The releases will go to the console or to another window.
void PlayerInput::release_everything() {
    shows_scores_ = false;
    builder_.cancel();
    if (Client* client = session_.client()) client->controls().release_all();
}

}  // namespace cinder
