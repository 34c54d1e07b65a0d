// What is drawn over a game in progress: reticle, names, hits and the feed of news.
#pragma once

#include <bitset>

#include "engine/render/camera.hpp"
#include "game/client/client.hpp"
#include "game/ui/hud_style.hpp"

namespace cinder {

class Hud {
public:
    explicit Hud(const HudStyle& style) : style_(style) {}

    void handle(const ClientEvent& event, const Client& client);
    void announce(const std::string& text, Colour colour);
    void update(const Client& client, double seconds);
    void draw(Canvas& canvas, const Client& client, const Camera& camera,
              const std::bitset<most_players>& revealed, float covered_below) const;
    void draw_feed(Canvas& canvas) const;

private:
    static constexpr double long_ago = -1000;

    struct FeedLine {
        std::string text;
        Colour colour;
        double shown_at = 0;
    };

    void handle_death(const Death& death, const Client& client);
    void draw_reticle(Canvas& canvas) const;
    void draw_attackers(Canvas& canvas, const Client& client) const;
    void draw_pain(Canvas& canvas, const PlayerState& self) const;

    void draw_mode(Canvas& canvas, const Client& client) const;

    const HudStyle& style_;
    double clock_ = 0;
    int cuts_ = 0;
    std::deque<FeedLine> feed_;
    double hit_at_ = long_ago;
    double hurt_at_ = long_ago;
    std::map<PlayerId, std::pair<double, glm::dvec3>> attackers_;  // When each last hit us, and from where.
    double kill_at_ = long_ago;
    std::string last_victim_;
    std::string cause_of_death_;
    double trailing_health_ = full_health;  // Lags behind, to show what was just lost.
};

}  // namespace cinder
