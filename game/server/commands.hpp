// The server's console: what it offers, and how much of that a guest may use.
#pragma once

#include "game/server/door.hpp"
#include "game/server/game.hpp"

namespace cinder {

// The player whose statement is being run; nobody, for the server's own terminal.
using Caller = std::optional<PlayerId>;

inline BuilderId builder_of(Game& game, const Caller& caller) {
    return caller ? game.seats()[*caller].builder : keeper_builder;
}

void add_level_commands(Console& console, Game& game, const Caller& caller);
// `attachment` is what came with the statement that is being run.
void add_edit_commands(Console& console, Game& game, const Caller& caller, const Bytes& attachment);
void add_match_commands(Console& console, Game& game, const Caller& caller);
void add_tweak_commands(Console& console, Game& game, const Caller& caller);
void add_player_commands(Console& console, Game& game, const Caller& caller);
void add_admin_commands(Console& console, Game& game, Door& door, const Caller& caller, const Time& now);

// Whatever this does not allow by name is refused.
Result<> check_guest_may_run(const Statement& statement, const Console& console, Game& game);

// How much of a guest's allowance the statement uses up. Past the allowance, statements wait.
Duration cost_for_guest(const Statement& statement);

}  // namespace cinder
