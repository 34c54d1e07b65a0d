// What the simulation reports. It never draws or plays anything itself.
#pragma once

#include <variant>

#include "game/level/spawns.hpp"
#include "game/sim/machines.hpp"
#include "game/sim/shots.hpp"

namespace cinder {

struct Hit {
    PlayerId owner = 0;
    std::uint8_t shot = 0;
    PlayerId victim = 0;
    glm::ivec3 point_mm{0};
    std::uint8_t damage = 0;  // 0 if the victim was protected.

    static auto fields(auto& self) {
        return std::tie(self.owner, self.shot, self.victim, self.point_mm, self.damage);
    }
};

struct Blast {
    PlayerId owner = 0;
    std::uint8_t shot = 0;
    glm::ivec3 point_mm{0};

    static auto fields(auto& self) { return std::tie(self.owner, self.shot, self.point_mm); }
};

struct Death {
    PlayerId victim = 0;
    PlayerId killer = 0;  // The victim, if nobody else had a hand in it.
    glm::ivec3 feet_mm{0};
    ShotKind kind = ShotKind::bolt;
    bool fell = false;  // Or gave up; then `kind` means nothing.

    static auto fields(auto& self) {
        return std::tie(self.victim, self.killer, self.feet_mm, self.kind, self.fell);
    }
};

// A block that broke, for the debris. The change itself travels as an edit.
struct Breakage {
    glm::ivec3 cell{0};
    Block block;

    static auto fields(auto& self) { return std::tie(self.cell, self.block); }
};

struct Pickup {
    Item item;
    bool is_there = true;

    static auto fields(auto& self) { return std::tie(self.item, self.is_there); }
};

struct AllPickups {
    std::vector<Pickup> pickups;

    static auto fields(auto& self) { return std::tie(self.pickups); }
};

struct PickupChange {
    std::uint8_t index = 0;
    bool is_there = false;
    PlayerId taker = 0;

    static auto fields(auto& self) { return std::tie(self.index, self.is_there, self.taker); }
};

enum class FlagPlace : std::uint8_t { home, carried, dropped };
constexpr FlagPlace last_of(FlagPlace /*any*/) {
    return FlagPlace::dropped;
}

struct Flag {
    Team team = Team::red;
    FlagPlace place = FlagPlace::home;
    PlayerId carrier = 0;
    glm::ivec3 home_mm{0};
    glm::ivec3 position_mm{0};  // Unless it is carried.

    bool operator==(const Flag&) const = default;
    static auto fields(auto& self) {
        return std::tie(self.team, self.place, self.carrier, self.home_mm, self.position_mm);
    }
};

enum class Phase : std::uint8_t { warmup, playing, overtime, results };
constexpr Phase last_of(Phase /*any*/) {
    return Phase::results;
}

// Sent whenever any of it changes.
struct MatchState {
    Phase phase = Phase::playing;
    bool is_paused = false;
    std::uint32_t clock_seconds = 0;  // Left if the phase has a limit, and otherwise gone.
    std::uint16_t red_score = 0;
    std::uint16_t blue_score = 0;
    std::vector<Flag> flags;
    std::vector<PlayerId> ready;
    // In the results: a team, or else a player; most_players for a draw.
    Team winning_team = Team::none;
    PlayerId winner = 0;
    bool is_test = false;  // Of a level that is being built: with no warm-up, and no end.

    bool operator==(const MatchState&) const = default;
    static auto fields(auto& self) {
        return std::tie(self.phase, self.is_paused, self.clock_seconds, self.red_score, self.blue_score,
                        self.flags, self.ready, self.winning_team, self.winner, self.is_test);
    }
    std::uint16_t& score_of(Team team) { return team == Team::red ? red_score : blue_score; }
};

enum class FlagDeed : std::uint8_t { taken, dropped, returned, captured };
constexpr FlagDeed last_of(FlagDeed /*any*/) {
    return FlagDeed::captured;
}

struct FlagNews {
    Team flag = Team::red;
    FlagDeed deed = FlagDeed::taken;
    PlayerId player = 0;  // Unless it returned.

    static auto fields(auto& self) { return std::tie(self.flag, self.deed, self.player); }
};

using SimEvent = std::variant<Launch, Hit, Blast, Death, Breakage, AllPickups, PickupChange, MatchState,
                              FlagNews, MoverNews>;

}  // namespace cinder
