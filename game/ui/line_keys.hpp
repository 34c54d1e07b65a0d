// The keys that edit a line, wherever one is typed.
#pragma once

#include <SDL.h>

#include "game/ui/line_editor.hpp"

namespace cinder {

// What is pressed with Ctrl, if anything: by letter, unless the layout has no Latin ones.
SDL_Keycode shortcut_letter(const SDL_Keysym& key);
// Others do nothing.
void edit_with_key(LineEditor& editor, const SDL_Keysym& key);

}  // namespace cinder
