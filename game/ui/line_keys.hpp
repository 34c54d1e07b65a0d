// The keys that edit a line, wherever one is typed.
#pragma once

#include <SDL.h>

#include "game/ui/line_editor.hpp"

namespace cinder {

// Others do nothing.
void edit_with_key(LineEditor& editor, const SDL_Keysym& key);

}  // namespace cinder
