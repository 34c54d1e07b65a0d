#include "game/ui/line_keys.hpp"

#include "engine/console/statement.hpp"
#include "engine/platform/window.hpp"

namespace cinder {

SDL_Keycode shortcut_letter(const SDL_Keysym& key) {
    // Some systems give AltGr as Ctrl and Alt.
    if ((key.mod & KMOD_CTRL) == 0 || (key.mod & KMOD_ALT) != 0) return SDLK_UNKNOWN;
    return key.sym < 0x80 || key.scancode > SDL_SCANCODE_Z ? key.sym
                                                           : SDLK_a + (key.scancode - SDL_SCANCODE_A);
}

void edit_with_key(LineEditor& editor, const SDL_Keysym& key) {
    const auto step = [&](int direction) {
        return (key.mod & KMOD_CTRL) != 0 ? editor.word_length(direction) : direction;
    };
    constexpr int whole_line = 2 * longest_line_bytes;
    const bool selects = (key.mod & KMOD_SHIFT) != 0;
    const SDL_Keycode shortcut = shortcut_letter(key);
    if (shortcut == SDLK_a) editor.select_all();
    if ((shortcut == SDLK_c || shortcut == SDLK_x) && !editor.selection().empty())
        Window::set_clipboard_text(editor.selection());
    if (shortcut == SDLK_x) editor.erase(0);
    if (shortcut == SDLK_w) editor.erase(editor.word_length(-1));
    if (shortcut == SDLK_u) editor.erase(-whole_line);
    switch (key.sym) {
        case SDLK_LEFT: return editor.move(step(-1), selects);
        case SDLK_RIGHT: return editor.move(step(1), selects);
        case SDLK_HOME: return editor.move(-whole_line, selects);
        case SDLK_END: return editor.move(whole_line, selects);
        case SDLK_BACKSPACE: return editor.erase(step(-1));
        case SDLK_DELETE: return editor.erase(step(1));
        default: return;
    }
}

}  // namespace cinder
