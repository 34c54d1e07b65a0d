// The server's console: what it offers, and how much of that a guest may use.
#pragma once

#include "game/server/game.hpp"

namespace cinder {

// The player whose statement is being run; nobody, for the server's own terminal.
using Caller = std::optional<PlayerId>;

void add_level_commands(Console& console, Game& game);
void add_edit_commands(Console& console, Game& game);
void add_player_commands(Console& console, Game& game, const Caller& caller);

// Whatever this does not allow by name is refused.
Result<> check_guest_may_run(const Statement& statement, const Console& console, Game& game);

}  // namespace cinder
