#include "game/bots/tokens.hpp"

#include <algorithm>

namespace cinder {

void award_tokens(std::span<Claim> claims, const TokenCounts& counts) {
    // In blocks of distance.
    constexpr double holders_favour = 2;
    constexpr double most_seniority = 5;
    const auto contest = [](const Claim& claim) { return std::pair(claim.victim, claim.pool); };
    std::ranges::sort(claims, {}, [&](const Claim& claim) {
        return std::tuple(contest(claim),
                          claim.distance - std::min(claim.seconds_alive / 4, most_seniority) -
                              (claim.holds_token ? holders_favour : 0),
                          claim.bot);
    });
    while (!claims.empty()) {
        const std::span rivals = std::ranges::equal_range(claims, contest(claims.front()), {}, contest);
        claims = claims.subspan(rivals.size());
        const auto count = static_cast<std::size_t>(counts[static_cast<std::size_t>(rivals.front().pool)]);
        if (count >= 3 && rivals.size() > count) {
            const auto farthest = std::ranges::max_element(rivals, {}, &Claim::distance);
            std::rotate(rivals.begin(), farthest, farthest + 1);
        }
        for (std::size_t i = 0; i < rivals.size(); ++i) rivals[i].holds_token = i < count;
    }
}

}  // namespace cinder
