// One bot. Its only output is a player's input.
#pragma once

#include "game/bots/footwork.hpp"
#include "game/bots/goals.hpp"
#include "game/bots/gunner.hpp"

namespace cinder {

class Bot {
public:
    Input think(const Mind& mind, const Senses& senses, Pathfinder& pathfinder);
    void take_route(Route route, const Body& body);

    [[nodiscard]] std::optional<PlayerId> target() const { return target_; }
    [[nodiscard]] TokenPool pool() const { return gunner_.pool(); }
    [[nodiscard]] const Walker& walker() const { return walker_; }
    [[nodiscard]] const Footwork& footwork() const { return footwork_; }

    bool has_token = false;
    std::optional<Skill> own_skill;  // Instead of bots.skill.

private:
    void perceive(const Mind& mind, const Senses& senses);
    [[nodiscard]] Goal choose_goal(const Mind& mind);
    void plan(const Mind& mind, Pathfinder& pathfinder);
    Stride choose_stride(const Mind& mind);
    void use_gear(const Mind& mind, Input& input) const;
    [[nodiscard]] bool is_stuck(const Mind& mind);

    Walker walker_;
    Footwork footwork_;
    Gunner gunner_;
    Weapon wanted_weapon_ = Weapon::blaster;
    std::uint8_t life_ = 0;  // The player's forced_moves, as last seen.

    std::optional<PlayerId> target_;
    std::optional<glm::dvec3> suspicion_;  // Where an enemy was last seen or heard.
    Tick suspicion_at_ = 0;

    Goal goal_;
    Tick replan_at_ = 0;
    std::deque<glm::ivec3> unreachable_;
    int times_trapped_ = 0;
    glm::dvec3 anchor_{0};  // Where it was when it last got anywhere.
    Tick anchored_at_ = 0;
    glm::dvec3 wander_{0};
};

}  // namespace cinder
