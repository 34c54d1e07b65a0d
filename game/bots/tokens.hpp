// Attack tokens, which limit how many bots attack one player at once. A bot without one still closes in.
#pragma once

#include <vector>

#include "game/sim/player.hpp"

namespace cinder {

enum class TokenPool : std::uint8_t { punch, gun, thrown };
using TokenCounts = std::array<int, 3>;  // By TokenPool.

struct Claim {
    PlayerId bot = 0;
    PlayerId victim = 0;
    TokenPool pool = TokenPool::gun;
    double distance = 0;
    double seconds_alive = 0;  // Seniority.
    bool holds_token = false;
};

// Decides afresh who holds one. The nearer and the more senior win, with some favour to the holder; but in
// a pool of three or more, one is kept for the farthest, so that a crowd does not leave a sniper idle.
void award_tokens(std::span<Claim> claims, const TokenCounts& counts);

}  // namespace cinder
