// Every weapon, and every kind of shot that it or a bare hand can make, declared once.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace cinder {

enum class ShotKind : std::uint8_t {
    bolt,
    bank_shot,
    pellets,
    both_barrels,
    rail,
    rocket,
    grenade,
    flare,
    smoke,
    cover,
    punch
};
constexpr ShotKind last_of(ShotKind /*any*/) {
    return ShotKind::punch;
}

// What runs out.
enum class Stock : std::uint8_t { shells, slugs, rockets, flares, smokes, covers };
constexpr std::size_t stock_count = 6;
using Stocks = std::array<std::uint8_t, stock_count>;

struct StockRules {
    int start = 0;
    int most = 0;
    int in_pickup = 0;
};
// In the order of Stock.
constexpr std::array<StockRules, stock_count> usual_stocks = {
    {{0, 24, 10}, {0, 12, 6}, {0, 12, 6}, {2, 6, 2}, {1, 3, 1}, {3, 6, 3}}};
constexpr std::array<std::string_view, stock_count> stock_names = {"scatter", "rail",  "rocket",
                                                                   "flare",   "smoke", "cover"};

// The numbers that the console can change.
struct ShotRules {
    int damage = 0;  // Of each pellet, or at the heart of a blast.
    double per_second = 1;
    double speed = 0;  // Blocks a second; 0 for a shot that arrives at once.
    double range = 0;  // Blocks, for one that arrives at once.
    int pellets = 1;
    double spread = 0;  // Blocks aside, ten blocks away.
    double splash = 0;  // Radius in blocks.
    double push = 0;    // Blocks a second, at full damage.
    double crater = 0;  // Radius in blocks.
    double life_seconds = 3;
    int bounces = 0;
};

struct ShotType {
    std::string_view name;  // Its variables start with this.
    ShotRules defaults;
    std::optional<Stock> stock;
    int cost = 1;
    bool falls = false;  // And bounces for as long as it lives.

    [[nodiscard]] constexpr bool is_instant() const { return defaults.speed == 0; }
};

// In the order of ShotKind.
constexpr std::array shot_types = {
    ShotType{"blaster", {.damage = 20, .per_second = 6, .speed = 60}},
    ShotType{"blaster.bank", {.damage = 30, .per_second = 2.5, .speed = 40, .bounces = 3}},
    ShotType{"scatter",
             {.damage = 8, .per_second = 1.3, .range = 40, .pellets = 12, .spread = 1.3, .push = 0.3},
             Stock::shells},
    ShotType{"scatter.both",
             {.damage = 7, .per_second = 0.7, .range = 20, .pellets = 24, .spread = 2.4, .push = 0.4},
             Stock::shells,
             2},
    ShotType{"rail", {.damage = 75, .per_second = 0.75, .range = 1000, .push = 4}, Stock::slugs},
    ShotType{"rocket",
             {.damage = 100,
              .per_second = 1.25,
              .speed = 36,
              .splash = 4.5,
              .push = 17,
              .crater = 1.7,
              .life_seconds = 8},
             Stock::rockets},
    ShotType{"rocket.lob",
             {.damage = 100,
              .per_second = 1.15,
              .speed = 19,
              .splash = 5,
              .push = 17,
              .crater = 1.7,
              .life_seconds = 1.8},
             Stock::rockets,
             1,
             true},
    ShotType{"flare", {.per_second = 2, .speed = 18, .life_seconds = 20}, Stock::flares, 1, true},
    ShotType{"smoke", {.per_second = 2, .speed = 15, .life_seconds = 13}, Stock::smokes, 1, true},
    ShotType{"cover", {.per_second = 4, .range = 4.5}, Stock::covers},
    ShotType{"punch", {.damage = 35, .per_second = 3, .range = 2.2, .push = 6}},
};

constexpr const ShotType& type_of(ShotKind kind) {
    return shot_types[static_cast<std::size_t>(kind)];
}

enum class Weapon : std::uint8_t { blaster, scatter, rail, rocket };
constexpr Weapon last_of(Weapon /*any*/) {
    return Weapon::rocket;
}

struct WeaponType {
    ShotKind first = ShotKind::bolt;
    std::optional<ShotKind> second;  // With none, the second button zooms.
};

// In the order of Weapon.
constexpr std::array weapon_types = {
    WeaponType{ShotKind::bolt, ShotKind::bank_shot},
    WeaponType{ShotKind::pellets, ShotKind::both_barrels},
    WeaponType{ShotKind::rail},
    WeaponType{ShotKind::rocket, ShotKind::grenade},
};

constexpr const WeaponType& type_of(Weapon weapon) {
    return weapon_types[static_cast<std::size_t>(weapon)];
}

}  // namespace cinder
