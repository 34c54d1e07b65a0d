#include <set>

#include "engine/core/log.hpp"
#include "engine/core/system.hpp"
#include "game/level/level_store.hpp"
#include "game/level/spawns.hpp"
#include "tests/support/scrimmage.hpp"

namespace cinder {
namespace {

Level level_at(const Path& path) {
    return must(LevelStore({}, {}, shipped_kinds()).read(path));
}
Level arena() {
    return level_at(shipped_folder() / "levels" / "arena.cblevel");
}

// Three storeys, joined only by a ladder, a pad and drops.
Level tower() {
    Level level{World(shipped_kinds())};
    fill(level.world, {-16, -3, -16}, {16, 15, 16}, "stone");
    for (const int y : {0, 5, 10}) {
        fill(level.world, {-15, y, -15}, {15, y + 3, 15}, "air");
        for (const glm::ivec3 at : Box{{-1, 0, -1}, {1, 1, 1}}) {
            put(level.world, at * 16 + glm::ivec3(8, y + 3, 8), "lamp");
            add_entity(level.entities, {EntityKind::spawn, at * 20 + glm::ivec3(10, y, 10)});
        }
    }
    fill(level.world, {0, 0, 0}, {0, 4, 0}, "ladder");
    fill(level.world, {1, 4, -1}, {2, 4, 1}, "air");
    put(level.world, {-6, 4, 0}, "jump_pad");
    fill(level.world, {-7, 9, -1}, {-5, 9, 1}, "air");
    return level;
}

// Sixteen bots for 35 seconds.
void check_brawl(const Level& level, const std::string& name) {
    CAPTURE(name);
    Scrimmage game(level);
    game.set("match.protection 2");
    std::vector<std::pair<glm::dvec3, int>> anchors(16);
    for (std::size_t i = 0; i < anchors.size(); ++i) game.add_bot();
    int longest_stay = 0;
    int gave_up = 0;
    for (int tick = 0; tick < 35 * ticks_per_second; ++tick) {
        game.run(1);
        for (const SimEvent& event : game.events)
            gave_up += std::holds_alternative<Death>(event) && std::get<Death>(event).fell;
        for (PlayerId id = 0; auto& [place, since] : anchors) {
            const PlayerState& bot = game[id++];
            if (!bot.is_alive() || glm::distance(place, bot.body.feet()) > 1)
                std::tie(place, since) = std::pair(bot.body.feet(), tick);
            longest_stay = std::max(longest_stay, tick - since);
        }
    }
    log_line("{}: {} kills, {} fell or gave up, longest stay {} ticks", name, game.total_kills(), gave_up,
             longest_stay);
    CHECK(game.total_kills() >= 8);
    CHECK(longest_stay < 5 * ticks_per_second);
    CHECK(gave_up <= 2);
}

void check_captures(const Level& level, const std::string& name) {
    Scrimmage game(level);
    game.set("match.mode ctf; match.capturelimit 1");
    for (int bot = 0; bot < 8; ++bot) game.add_bot();
    int seconds = 0;
    for (; seconds < 600 && game.match().phase != Phase::results; ++seconds) game.run_seconds(1);
    log_line("{}: first capture after {} s", name, seconds);
    CHECK_MESSAGE(game.match().phase == Phase::results, name);
}

TEST_CASE("bots meet and fight and capture on the arena and a tower and a new room") {
    for (const auto& [level, name] : {std::pair(arena(), "arena"), std::pair(tower(), "tower"),
                                      std::pair(starter_level(shipped_kinds()), "starter room")}) {
        check_brawl(level, name);
        check_captures(level, name);
    }
}

TEST_CASE("bots meet and fight and capture on the real maps") {
    const auto samples = samples_folder();
    if (!samples) return;
    for (const std::string name : {"mesa.vxl", "favela.vxl", "de_dust.vxl"}) {
        const Level level = level_at(*samples / "vxl" / name);
        check_brawl(level, name);
        check_captures(level, name);
    }
}

// Whether a lone bot that starts at the first cell gets the armour at the second.
bool gets_there(Level level, glm::ivec3 from, glm::ivec3 to,
                const std::function<void(Scrimmage&)>& after_a_moment = {}) {
    level.entities = {{1, {EntityKind::spawn, from}}, {2, {EntityKind::armour, to}}};
    Scrimmage game(level);
    const PlayerId bot = game.add_bot();
    game.run(20);
    if (after_a_moment) after_a_moment(game);
    for (int second = 0; second < 12 && game[bot].armour == 0; ++second) game.run_seconds(1);
    return game[bot].armour > 0 && game[bot].deaths == 0;
}

TEST_CASE("a bot climbs and rides a pad and drops and leaps and goes round what was just built") {
    CHECK(gets_there(tower(), {10, 0, 10}, {-10, 5, 5}));
    CHECK(gets_there(tower(), {10, 5, 10}, {-10, 10, 5}));
    CHECK(gets_there(tower(), {10, 10, 10}, {5, 0, 5}));

    Level gap = open_floor();
    fill(gap.world, {5, -4, -80}, {6, -1, 80}, "air");
    CHECK(gets_there(gap, {0, 0, 0}, {12, 0, 3}));

    CHECK(gets_there(open_floor(), {0, 0, 0}, {20, 0, 0}, [](Scrimmage& game) {
        fill(game.level.world, {10, 0, -8}, {10, 4, 8}, "stone");
        game.simulation.level_edited();
    }));
}

TEST_CASE("a bot leaves every spawn of a level that was edited a moment ago") {
    Level level = starter_level(shipped_kinds());
    fill(level.world, {-4, 0, -8}, {-4, 3, 6}, "brick");
    for (const Spawn& spawn : usable_spawns(level)) {
        Scrimmage game(level);
        const PlayerId bot = game.add_bot();
        game.simulation.teleport(bot, feet_in(spawn.cell), {});
        double farthest = 0;
        for (int step = 0; step < 10; ++step, game.run_seconds(0.5))
            farthest = std::max(farthest, glm::distance(game[bot].body.feet(), floor_middle(spawn.cell)));
        CHECK(farthest > 3);
    }
}

TEST_CASE("a bot sees only what light and smoke allow and a shot gives one away") {
    Level level = open_floor();
    level.settings = {Sky::night, Rgb{0}};
    Scrimmage game(level);
    const PlayerId watcher = game.add_player({0.5, 0, 0.5}, 90);
    const PlayerId lurker = game.add_player({25.5, 0, 0.5}, 0);
    Senses senses;
    const auto is_seen = [&] {
        for (int tick = 0; tick < 20; ++tick, game.run(1)) senses.update(game.simulation);
        return senses.find_target(game.simulation.fight(), watcher, {}) == lurker;
    };
    CHECK_FALSE(is_seen());
    game.tap(lurker, Button::fire, 0);
    CHECK(Senses().hear_shot(game.simulation.fight(), watcher));
    CHECK(is_seen());
    game.run(60);
    CHECK_FALSE(is_seen());

    game.inputs[lurker].look = Look::from_degrees({0, -90});
    game.tap(lurker, Button::flare, 120);
    CHECK(is_seen());
    game.inputs[watcher].look = Look::from_degrees({270, 0});
    CHECK_FALSE(is_seen());
    game.inputs[watcher].look = Look::from_degrees({90, 0});
    game.tap(lurker, Button::smoke, 180);
    CHECK_FALSE(is_seen());
}

TEST_CASE("tokens go to the near and the senior and one is kept for the farthest") {
    std::vector<Claim> claims = {{1, 0, TokenPool::gun, 5},     {2, 0, TokenPool::gun, 6},
                                 {3, 0, TokenPool::gun, 8, 60}, {4, 0, TokenPool::gun, 20},
                                 {5, 0, TokenPool::gun, 40},    {6, 0, TokenPool::punch, 1.5, 0, true},
                                 {7, 0, TokenPool::punch, 1},   {8, 9, TokenPool::gun, 50}};
    award_tokens(claims, {1, 3, 1});
    std::set<int> holders;
    for (const Claim& claim : claims) holders.insert(claim.holds_token ? claim.bot : 0);
    CHECK(holders == std::set<int>{0, 1, 3, 5, 6, 8});
}

TEST_CASE("no more bots fire at one player than there are tokens") {
    Scrimmage game;
    game.set("match.mode teams; blaster.damage 0; punch.damage 0");
    game.bot_rules.tokens = {0, 2, 0};
    const PlayerId victim = game.add_player({0.5, 0, 0.5});
    for (int i = 0; i < 11; ++i) {
        const PlayerId bot = game.add_bot();
        if (game[bot].team == game[victim].team) game.squad.remove(bot);
        if (game[bot].team != game[victim].team)
            game.simulation.teleport(bot, {12'000, 0, 1000 * i}, Look::from_degrees({270, 0}));
    }
    std::size_t most_at_once = 0;
    for (int tick = 0; tick < 300; ++tick) {
        game.run(1);
        most_at_once = std::max<std::size_t>(
            most_at_once, std::ranges::count_if(game.squad.bots(), [&](const auto& entry) {
                return entry.second.has_token && entry.second.target() == victim;
            }));
    }
    CHECK(most_at_once == 2);
}

TEST_CASE("a higher skill beats a lower one") {
    for (const Skill lower : {Skill::easy, Skill::normal, Skill::hard}) {
        const auto higher = static_cast<Skill>(static_cast<int>(lower) + 1);
        std::array<int, 2> kills{};
        for (std::uint32_t seed = 0; seed < 3; ++seed) {
            Scrimmage game(arena(), seed);
            game.set("match.mode teams");
            for (int bot = 0; bot < 6; ++bot) game.add_bot(bot % 2 == 0 ? higher : lower);
            game.run_seconds(180);
            kills = {kills[0] + game.match().red_score, kills[1] + game.match().blue_score};
        }
        log_line("{} against {}: {} to {}", skill_names[static_cast<std::size_t>(higher)],
                 skill_names[static_cast<std::size_t>(lower)], kills[0], kills[1]);
        CHECK(kills[0] > kills[1]);
    }
}

// By a hard bot that stands still, of a player who strafes.
double seconds_to_kill(Weapon weapon, double distance) {
    constexpr int rounds = 30;
    Dice dice(51);
    std::mt19937 random(52);
    Scrimmage game;
    game.set("match.destruction none");
    const PlayerId shooter = game.add_player({0, 0, 0});
    const PlayerId target = game.add_player({0, 0, 0});
    int ticks = 0;
    for (int round = 0; round < rounds; ++round) {
        game.simulation.restart(false);
        game.simulation.teleport(shooter, {0, 0, 0}, Look::from_degrees({90, 0}));
        game.simulation.teleport(target, to_mm({distance, 0, 0}), {});
        Gunner gunner;
        for (int tick = 0; tick < 20 * ticks_per_second && game[target].is_alive();
             ++tick, ++ticks, game.run(1)) {
            if (weapon != Weapon::blaster)
                game.give(shooter, static_cast<EntityKind>(static_cast<int>(EntityKind::ammo) +
                                                           static_cast<int>(weapon)));
            if (tick % 25 == 0)
                game.inputs[target] = {button_bit(dice.one_in(2) ? Button::left : Button::right),
                                       Look::toward(-game[target].body.feet())};
            const Fight& fight = game.simulation.fight();
            Input& input = game.inputs[shooter] = {};
            gunner.engage({game.simulation, fight, shooter, fight.fighters.at(shooter), game[shooter].body,
                           talents[2], random},
                          fight.fighters.at(target), tick > 12, input);
            input.weapon = weapon;
        }
    }
    return static_cast<double>(ticks) / ticks_per_second / rounds;
}

TEST_CASE("no weapon is best at every range") {
    std::set<std::ptrdiff_t> winners;
    for (const double distance : {3, 10, 25, 60}) {
        std::array<double, weapon_types.size()> seconds{};
        for (std::size_t i = 0; i < seconds.size(); ++i)
            seconds[i] = seconds_to_kill(static_cast<Weapon>(i), distance);
        log_line("seconds to kill at {} blocks: {:.1f}", distance, fmt::join(seconds, ", "));
        winners.insert(std::ranges::min_element(seconds) - seconds.begin());
    }
    CHECK(winners.size() >= 3);
}

// Built with g++ and with clang alike, this must be the same. Any change of the rules changes it.
TEST_CASE("the same seed gives the same match") {
    Scrimmage game(arena(), 7);
    game.set("match.mode ctf");
    for (int bot = 0; bot < 12; ++bot) game.add_bot();
    game.run_seconds(60);
    CHECK(game.total_kills() > 10);
    CHECK(game.simulation.state_hash() == "520b81a7ceaa09164da07bdd9d9cebdc");
}

}  // namespace

}  // namespace cinder
