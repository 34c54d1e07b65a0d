// Turns a client's state and events into cues. It plays nothing itself.
#pragma once

#include <set>

#include "game/sound/footfalls.hpp"

namespace cinder {

// Empty for silence.
std::string ambience_of(const LevelSettings& settings);

class Soundscape {
public:
    void handle(const ClientEvent& event, const Client& client);
    // The cues of this frame.
    std::vector<Cue> advance(const Client& client, double seconds);

private:
    void follow_shots(const Client& client);
    void follow_movers(const Client& client);
    void follow_match(const Client& client);
    void follow_building(const Client& client);

    CueSheet sheet_;
    std::pair<WorldNumber, int> stretch_;  // The level, and the cuts so far.
    Footfalls footfalls_;
    std::map<std::uint64_t, glm::dvec3> thrown_velocities_;
    std::set<EntityId> moving_;
    std::optional<MatchState> match_;

    struct Workpiece {
        World world;
        Entities entities;
        std::uint64_t version = 0;
    };
    std::optional<Workpiece> workpiece_;  // As last heard, in creation mode.
};

}  // namespace cinder
