#include <set>

#include "engine/core/log.hpp"
#include "engine/core/system.hpp"
#include "engine/voxel/swept_ray.hpp"
#include "game/bots/inspection.hpp"
#include "game/level/level_store.hpp"
#include "tests/support/scrimmage.hpp"

namespace cinder {
namespace {

struct ShippedLevels {
    LevelStore store{{}, shipped_folder() / "levels", shipped_kinds()};

    [[nodiscard]] Level level(const std::string& name) const {
        return must(store.read(store.shipped_path(name)));
    }
};

const std::vector<std::string> level_names = {"arena", "crypt", "station", "foundry", "canyon", "maze"};

TEST_CASE_FIXTURE(ShippedLevels, "the check finds no fault in a shipped level") {
    for (const std::string& name : level_names) {
        const std::vector<Finding> findings = inspect(level(name));
        CHECK_MESSAGE(is_fit_to_play(findings), name, ": ", report_of(findings));
    }
}

// Whether a lone bot takes the one pickup that is left, made into armour so that it wants it. A far one
// is found only by roaming.
bool is_fetched(Level level, glm::ivec3 cell) {
    std::erase_if(level.entities, [](const auto& entry) { return entry.second.is_item(); });
    add_entity(level.entities, {EntityKind::armour, cell});
    Scrimmage game(level);
    const PlayerId bot = game.add_bot();
    for (int second = 0; second < 600 && game[bot].armour == 0; ++second) game.run_seconds(1);
    return game[bot].armour > 0;
}

TEST_CASE_FIXTURE(ShippedLevels, "a bot reaches every pickup of every shipped level") {
    for (const std::string& name : level_names) {
        const Level played = level(name);
        for (const auto& [id, entity] : played.entities) {
            const glm::ivec3 cell = entity.cell;
            if (entity.is_item())
                CHECK_MESSAGE(is_fetched(played, cell), name, " ", cell.x, " ", cell.y, " ", cell.z);
        }
    }
}

TEST_CASE_FIXTURE(ShippedLevels, "nothing at one base of the canyon is in sight of the other") {
    const Level canyon = level("canyon");
    std::array<std::vector<glm::dvec3>, 2> bases;
    for (const auto& [id, entity] : canyon.entities) {
        if (std::abs(entity.cell.x) > 40)
            bases.at(entity.cell.x > 0).push_back(glm::dvec3(entity.cell) + glm::dvec3(0.5, 1.6, 0.5));
    }
    CHECK(bases[0].size() >= 7);
    for (const glm::dvec3 from : bases[0]) {
        for (const glm::dvec3 to : bases[1]) CHECK(sweep_ray(canyon.world, from, to - from));
    }
}

TEST_CASE_FIXTURE(ShippedLevels, "both teams win in the canyon") {
    std::set<int> winners;
    for (std::uint32_t seed = 1; seed <= 10 && winners.size() < 2; ++seed) {
        Scrimmage game(level("canyon"), seed);
        game.set("match.mode ctf; match.respawn 8; match.capturelimit 1");
        for (int bot = 0; bot < 8; ++bot) game.add_bot();
        for (int second = 0; second < 600 && game.match().phase != Phase::results; ++second)
            game.run_seconds(1);
        const int red = game.match().red_score;
        const int blue = game.match().blue_score;
        log_line("canyon: red {}, blue {}", red, blue);
        if (red != blue) winners.insert(red > blue ? 0 : 1);
    }
    CHECK(winners.size() == 2);
}

}  // namespace
}  // namespace cinder
