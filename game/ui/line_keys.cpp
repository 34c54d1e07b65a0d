#include "game/ui/line_keys.hpp"

#include "engine/console/statement.hpp"

namespace cinder {

void edit_with_key(LineEditor& editor, const SDL_Keysym& key) {
    const auto step = [&](int direction) {
        return (key.mod & KMOD_CTRL) != 0 ? editor.word_length(direction) : direction;
    };
    constexpr int whole_line = 2 * longest_line_bytes;
    switch (key.sym) {
        case SDLK_LEFT: return editor.move(step(-1));
        case SDLK_RIGHT: return editor.move(step(1));
        case SDLK_HOME: return editor.move(-whole_line);
        case SDLK_END: return editor.move(whole_line);
        case SDLK_BACKSPACE: return editor.erase(step(-1));
        case SDLK_DELETE: return editor.erase(step(1));
        default: return;
    }
}

}  // namespace cinder
