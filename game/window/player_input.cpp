#include "game/window/player_input.hpp"

#include "game/ui/line_keys.hpp"

namespace cinder {
namespace {

constexpr double degrees_per_mouse_count = 0.1;

std::string mouse_key(int button) {
    return fmt::format("mouse{}", button == SDL_BUTTON_RIGHT ? 2 : button == SDL_BUTTON_MIDDLE ? 3 : button);
}

}  // namespace

void PlayerInput::handle(const SDL_Event& event) {
    Menu& menu = interface_.menu;
    if (event.type == SDL_QUIT) return menu.quit();
    if (event.type == SDL_DROPFILE) {
        const std::unique_ptr<char, decltype(&SDL_free)> path(event.drop.file, SDL_free);
        return menu.open_file(path.get());
    }
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        if (!interface_.console.is_open() && context() != KeyContext::watch) menu.pause();
        release_everything();
    }
    const bool is_used = handle_keys_in(event);
    if (std::exchange(had_game_keys_, interface_.has_game_keys()) && !had_game_keys_) release_everything();
    if (is_used) return;
    if (interface_.console.is_open() && event.type != SDL_KEYUP) return interface_.console.handle(event);
    menu.handle(event);
    if (menu.is_open()) return interface_.chat.set_open(false);
    if (interface_.chat.is_open()) {
        if (const auto said = interface_.chat.handle(event)) interface_.run(*said);
    } else if (event.type == SDL_MOUSEMOTION && has_mouse_ && !ignores_motion_) {
        const Preferences& preferences = interface_.session.preferences();
        turn(glm::dvec2(event.motion.xrel,
                        preferences.mouse_inverted ? event.motion.yrel : -event.motion.yrel) *
             (degrees_per_mouse_count * preferences.mouse_sensitivity));
    }
}

bool PlayerInput::handle_keys_in(const SDL_Event& event) {
    for (const KeyChange& change : gamepads_.handle(event)) {
        last_used_gamepad_ = true;
        if (change.key == pad_menu_key && change.is_down) go_back();
        if (change.key != pad_menu_key && !handle_key(change, false)) steer_menu(change);
    }
    if (event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN) last_used_gamepad_ = false;
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
        return handle_key({mouse_key(event.button.button), event.type == SDL_MOUSEBUTTONDOWN}, false);
    if (event.type == SDL_MOUSEWHEEL) {
        const std::string key = event.wheel.y > 0 ? "wheelup" : "wheeldown";
        bool is_used = false;
        for (int notch = 0; notch < std::abs(event.wheel.y); ++notch) {
            is_used = handle_key({key, true}, false);
            handle_key({key, false}, false);
        }
        return is_used;
    }
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) return false;
    if (event.type == SDL_KEYDOWN && handle_fixed_key(event.key)) return true;
    const auto key = key_with_code(event.key.keysym.scancode);
    return key && handle_key({*key, event.type == SDL_KEYDOWN}, event.key.repeat != 0, event.key.keysym);
}

bool PlayerInput::handle_fixed_key(const SDL_KeyboardEvent& key) {
    const bool switches_window = key.keysym.scancode == SDL_SCANCODE_TAB && (key.keysym.mod & KMOD_ALT) != 0;
    if (key.keysym.scancode == SDL_SCANCODE_ESCAPE) {
        if (key.repeat == 0) go_back();
    } else if (shortcut_letter(key.keysym) == SDLK_q && !has_mouse_) {
        if (key.repeat == 0) interface_.menu.quit();
    } else if (shortcut_letter(key.keysym) != SDLK_UNKNOWN && context() == KeyContext::build &&
               interface_.has_game_keys()) {
        handle_shortcut(key);
    } else {
        return switches_window;
    }
    return true;
}

void PlayerInput::handle_shortcut(const SDL_KeyboardEvent& key) {
    const SDL_Keycode letter = shortcut_letter(key.keysym);
    const bool redoes = letter == SDLK_y || (letter == SDLK_z && (key.keysym.mod & KMOD_SHIFT) != 0);
    if ((letter == SDLK_z || redoes) && !interface_.builder.cancel())
        scripts_.press(redoes ? "edit.redo" : "edit.undo");
    constexpr std::array<std::pair<SDL_Keycode, const char*>, 5> lines = {{{SDLK_s, "level.save"},
                                                                           {SDLK_c, "edit.copy"},
                                                                           {SDLK_x, "edit.cut"},
                                                                           {SDLK_d, "edit.select"},
                                                                           {SDLK_v, "build.tool paste"}}};
    for (const auto& [shortcut, line] : lines) {
        if (shortcut == letter && key.repeat == 0) scripts_.press(line);
    }
}

bool PlayerInput::handle_key(const KeyChange& change, bool repeats, SDL_Keysym symbol) {
    if (!change.is_down) {
        scripts_.release(change.key);
        return false;
    }
    if (KeysPage* taker = interface_.menu.key_taker(); taker && !interface_.console.is_open()) {
        if (!repeats) taker->take_key(change.key);
        return true;
    }
    const std::string line = interface_.session.bindings().line_of(context(), change.key);
    if (interface_.frames.is_running() && line != "console") return !interface_.console.is_open();
    if (interface_.has_game_keys() ? line.empty() : !works_in_menus(line, symbol)) return false;
    const Action* action = action_of(line);
    if (repeats && (!action || action->manner != Action::Manner::repeats)) return true;
    scripts_.press(line, change.key);
    return true;
}

// Only by a key that has no other use there.
bool PlayerInput::works_in_menus(const std::string& line, const SDL_Keysym& symbol) const {
    const ConsolePanel& console = interface_.console;
    const bool is_function_key = symbol.scancode >= SDL_SCANCODE_F1 && symbol.scancode <= SDL_SCANCODE_F12;
    const bool is_typing = interface_.chat.is_open() || interface_.menu.wants_text();
    if (line == "build.panel")
        return interface_.menu.shows_build_panel() && !console.is_open() &&
               (!is_typing || symbol.sym == SDLK_TAB);
    if (line != "console" || is_function_key)
        return is_function_key &&
               (!action_of(line) ? !line.empty() : action_of(line)->manner == Action::Manner::in_menus_too);
    if (!console.is_open()) return !is_typing;
    if (symbol.scancode >= SDL_SCANCODE_A && symbol.scancode <= SDL_SCANCODE_0) return false;
    // Where that key is not the backquote, it has a character that somebody may need: ^ in German.
    return (symbol.mod & KMOD_SHIFT) == 0 && (symbol.sym == SDLK_BACKQUOTE || !console.has_typing());
}

// A gamepad moves through menus as the arrows and Enter do.
void PlayerInput::steer_menu(const KeyChange& change) {
    constexpr std::array<std::pair<std::string_view, SDL_Scancode>, 5> endings = {
        {{"up", SDL_SCANCODE_UP},
         {"down", SDL_SCANCODE_DOWN},
         {"left", SDL_SCANCODE_LEFT},
         {"right", SDL_SCANCODE_RIGHT},
         {"_a", SDL_SCANCODE_RETURN}}};
    if (change.key == "pad_b" && change.is_down && !interface_.has_game_keys()) return go_back();
    for (const auto& [ending, code] : endings) {
        if (change.key.ends_with(ending)) interface_.menu.handle(key_event(code, change.is_down));
    }
}

void PlayerInput::go_back() {
    if (interface_.console.is_open()) return interface_.console.back();
    if (KeysPage* taker = interface_.menu.key_taker()) return taker->take_key({});
    if (interface_.chat.is_open()) return interface_.chat.set_open(false);
    if (interface_.frames.is_running()) return interface_.frames.stop();
    if (!interface_.builder.cancel()) interface_.menu.back();
}

void PlayerInput::update(double seconds) {
    scripts_.advance();
    if (std::exchange(had_game_keys_, interface_.has_game_keys()) && !had_game_keys_) release_everything();
    // A key that was held as a take began or ended means something else now.
    const bool is_watching = context() == KeyContext::watch;
    if (std::exchange(was_watching_, is_watching) != is_watching) release_everything();
    if (had_game_keys_) turn(gamepads_.turn_degrees_per_second() * seconds);

    // Only now, so that the key that opened the console types nothing into it.
    Window::accept_text(interface_.console.is_open() || interface_.chat.is_open() ||
                        interface_.menu.wants_text());
    const bool had_mouse =
        std::exchange(has_mouse_, !interface_.console.is_open() && !interface_.menu.is_open() &&
                                      (context() != KeyContext::watch || interface_.looks_round));
    Window::capture_mouse(has_mouse_);
    // Capturing moves the pointer, which must not turn the view.
    ignores_motion_ = has_mouse_ && !had_mouse;
}

void PlayerInput::turn(glm::dvec2 degrees) {
    Client* client = interface_.session.client();
    if (client && client->is_playing())
        client->controls().look(client->controls().look_degrees() + degrees / client->zoom());
}

// The releases will go to the console or to another window.
void PlayerInput::release_everything() {
    interface_.builder.cancel();
    scripts_.release_all();
}

}  // namespace cinder
