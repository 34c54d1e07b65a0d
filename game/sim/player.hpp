// A player's state and input. Both are already in wire form, which is what makes prediction exact.
#pragma once

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "engine/core/time.hpp"
#include "engine/voxel/swept_box.hpp"
#include "engine/voxel/swept_ray.hpp"
#include "game/sim/look.hpp"
#include "game/sim/weapons.hpp"

namespace cinder {

using Tick = std::uint32_t;
constexpr int ticks_per_second = 60;
constexpr Duration tick_length = Duration(1s) / ticks_per_second;

inline Tick to_ticks(double seconds) {
    return static_cast<Tick>(std::lround(seconds * ticks_per_second));
}

using PlayerId = std::uint8_t;
constexpr int most_players = 64;
constexpr int full_health = 100;
constexpr int full_armour = 100;
constexpr int full_stamina = 10'000;
constexpr int player_half_width_mm = 300;
constexpr int player_height_mm = 1800;
constexpr int eye_height_mm = 1620;
// Low enough to hide behind one block, and to crawl through a gap of one.
constexpr int crouched_height_mm = 950;
constexpr int crouched_eye_height_mm = 770;

enum class Team : std::uint8_t { none, red, blue };
constexpr Team last_of(Team /*any*/) {
    return Team::blue;
}
inline const std::vector<std::string> team_names = {"none", "red", "blue"};
constexpr Team other_team(Team team) {
    return team == Team::red ? Team::blue : Team::red;
}

enum class Button : std::uint8_t {
    forward,
    back,
    left,
    right,
    jump,
    descend,
    fire,
    second_fire,
    sprint,
    crouch,
    punch,
    guard,
    flare,
    smoke,
    cover,
    give_up
};
using Buttons = std::uint16_t;

constexpr Buttons button_bit(Button button) {
    return static_cast<Buttons>(1U << static_cast<int>(button));
}

// Each builder chooses one of these, which scale char.flyspeed.
inline constexpr std::array<double, 6> flight_paces = {0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr std::uint8_t usual_flight_pace = 2;

struct Input {
    Buttons buttons = 0;
    Look look;
    // The player's counts as this input knew them. One from before a teleport cannot walk or turn away from
    // it.
    std::uint8_t forced_moves = 0;
    std::uint8_t forced_turns = 0;
    // The moment at which other players and movers were drawn, in sixteenths of a tick.
    std::uint64_t seen_sixteenths = 0;
    Weapon weapon = Weapon::blaster;  // That is wanted.
    std::uint8_t flight_pace = usual_flight_pace;

    static auto fields(auto& self) {
        return std::tie(self.buttons, self.look, self.forced_moves, self.forced_turns, self.seen_sixteenths,
                        self.weapon, self.flight_pace);
    }
    [[nodiscard]] bool holds(Button button) const { return (buttons & button_bit(button)) != 0; }
    [[nodiscard]] double seen_tick() const { return static_cast<double>(seen_sixteenths) / 16; }
};

// The part of a player that follows from their own inputs, and that their client therefore predicts.
struct Body {
    glm::ivec3 position_mm{0};  // Of the feet.
    glm::ivec3 velocity_mm_s{0};
    Look look;
    bool on_ground = false;
    std::uint8_t reload_ticks = 0;
    std::uint8_t shots = 0;
    bool crouched = false;
    bool guarding = false;
    bool winded = false;           // Out of stamina, until a quarter is back.
    std::uint8_t ledge_ticks = 0;  // For which a jump still counts after running off an edge.
    std::uint16_t stamina = full_stamina;
    Weapon weapon = Weapon::blaster;
    Stocks stocks{};
    std::uint32_t ride = 0;  // The number of the mover that carries the player, if any.
    int ride_mm = 0;         // How far along its way that was.

    bool operator==(const Body&) const = default;
    [[nodiscard]] int height_mm() const { return crouched ? crouched_height_mm : player_height_mm; }
    [[nodiscard]] int eye_above_feet_mm() const { return crouched ? crouched_eye_height_mm : eye_height_mm; }
    [[nodiscard]] glm::ivec3 eye_mm() const { return position_mm + along(1, eye_above_feet_mm()); }
    [[nodiscard]] glm::dvec3 feet() const { return to_blocks(position_mm); }
    [[nodiscard]] glm::dvec3 eye() const { return to_blocks(eye_mm()); }
    [[nodiscard]] glm::dvec3 chest() const { return to_blocks(position_mm + along(1, height_mm() * 3 / 5)); }
    std::uint8_t& stock(Stock kind) { return stocks[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] int stock(Stock kind) const { return stocks[static_cast<std::size_t>(kind)]; }
};

struct PlayerState {
    Body body;
    std::uint8_t health = full_health;
    bool flying = false;
    bool spectating = false;  // Flies, unseen and out of the fight.
    bool is_protected = false;
    std::uint16_t kills = 0;
    std::uint16_t deaths = 0;
    // These count the times that the server moved, stopped or turned the player, which nobody can predict.
    std::uint8_t forced_moves = 0;
    std::uint8_t forced_turns = 0;
    std::uint8_t nudges =
        0;  // Pushes and pickups, which nobody can predict either but which move nobody at once.
    std::uint8_t armour = 0;
    Team team = Team::none;
    bool frozen = false;   // While the match is paused or over.
    bool unarmed = false;  // A builder on foot.
    bool noclip = false;   // Flies through blocks, by a cheat.

    bool operator==(const PlayerState&) const = default;
    [[nodiscard]] bool is_alive() const { return health > 0; }
    [[nodiscard]] bool is_armed() const { return !flying && !unarmed; }
    [[nodiscard]] bool is_present() const { return is_alive() && !spectating; }

    static auto fields(auto& self) {
        auto& body = self.body;
        // Snapshots expect the five that change all the time first, and then on_ground.
        return std::tie(body.position_mm.x, body.position_mm.y, body.position_mm.z, body.look.yaw,
                        body.look.pitch, body.on_ground, body.velocity_mm_s.x, body.velocity_mm_s.y,
                        body.velocity_mm_s.z, body.reload_ticks, body.shots, self.health, self.flying,
                        self.spectating, self.is_protected, self.kills, self.deaths, self.forced_moves,
                        self.forced_turns, self.nudges, self.armour, self.team, self.frozen, body.crouched,
                        body.guarding, body.winded, body.ledge_ticks, body.stamina, body.weapon,
                        body.stocks[0], body.stocks[1], body.stocks[2], body.stocks[3], body.stocks[4],
                        body.stocks[5], self.unarmed, body.ride, body.ride_mm, self.noclip);
    }
};

// Of somebody who touches nothing.
inline Input idle_input(const PlayerState& player) {
    return {.look = player.body.look, .forced_turns = player.forced_turns, .weapon = player.body.weapon};
}

inline bool are_enemies(const PlayerState& a, const PlayerState& b) {
    return a.team == Team::none || a.team != b.team;
}

using PlayerStates = std::map<PlayerId, PlayerState>;

inline Box player_box_mm(glm::ivec3 feet_mm, int height_mm = player_height_mm) {
    return Box{{-player_half_width_mm, 0, -player_half_width_mm},
               {player_half_width_mm, height_mm, player_half_width_mm}}
        .moved(feet_mm);
}

inline Box box_of(const Body& body) {
    return player_box_mm(body.position_mm, body.height_mm());
}

// A little wider than the box that walks, because the figure's arms are.
inline Obstacle player_target(PlayerId id, glm::dvec3 feet, bool crouched) {
    return {feet - glm::dvec3(0.38, 0, 0.38), feet + glm::dvec3(0.38, crouched ? 0.97 : 1.85, 0.38), id};
}

}  // namespace cinder
