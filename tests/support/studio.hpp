// A level and its builders, with no server round them.
#pragma once

#include "game/server/workshop.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {

struct Studio {
    Studio();

    // The reply to the last statement; it stops at the first that fails.
    Reply ask(std::string_view line, BuilderId as = 1);
    std::string run(std::string_view line, BuilderId as = 1) { return must(ask(line, as)); }
    [[nodiscard]] const Level& level() const { return open.level(); }
    [[nodiscard]] const World& world() const { return level().world; }
    [[nodiscard]] const std::string& kind_at(glm::ivec3 cell) const { return world().kind_at(cell).name; }

    TemporaryFolder folder;
    OpenLevel open;
    Change last_change;
    Workshop workshop{open, [this](const Change& change) { last_change = change; }};
    Console console;
    BuilderId builder = 1;
};

// The level that these edit.* statements build.
Level built_by(std::string_view line);

}  // namespace cinder
