// The keys of creation mode, apart from those that move.
#pragma once

#include <SDL.h>

#include "game/builder/builder.hpp"

namespace cinder {

void handle_building_key(const SDL_KeyboardEvent& key, Builder& builder, const Client& client,
                         const std::function<void(const Statement&)>& run);

}  // namespace cinder
