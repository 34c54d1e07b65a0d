// Teaches the keys, one short hint at a time. Each goes once it has been tried, or has shown for a while.
#pragma once

#include "game/client/client.hpp"
#include "game/ui/hud_style.hpp"

namespace cinder {

class Coach {
public:
    explicit Coach(const HudStyle& style) : style_(style) {}

    // True when the player is past the present hint.
    bool update(const Client& client, double seconds);
    void draw(Canvas& canvas, const Client& client) const;

private:
    [[nodiscard]] bool is_teaching(const Client& client) const;

    const HudStyle& style_;
    double seconds_left_ = -1;
};

}  // namespace cinder
