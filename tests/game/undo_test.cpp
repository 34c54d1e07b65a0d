#include "engine/voxel/diff_builder.hpp"
#include "tests/support/studio.hpp"

namespace cinder {
namespace {

const Box undo_space = Box::around(glm::ivec3(0), 6);

std::string random_edit(Dice& dice) {
    const auto cell = [&] {
        const glm::ivec3 at = dice.cell(undo_space);
        return fmt::format("{} {} {}", at.x, at.y, at.z);
    };
    const auto one_of = [&](std::initializer_list<std::string> choices) {
        return choices.begin()[dice.between(0, static_cast<int>(choices.size()) - 1)];
    };
    const std::string block = one_of({"stone", "air", "air", "brick #102030", "lamp", "glass"});
    const std::string corners = cell() + " " + cell();
    const std::string face = one_of({"+x", "-x", "+y", "-y", "+z", "-z"});
    const int small = dice.between(1, 3);
    return one_of(
        {fmt::format("edit.{} {} {}", one_of({"fill", "room", "line", "wall", "stairs"}), corners, block),
         fmt::format("edit.{} {} {}", one_of({"set", "flood"}), cell(), block),
         fmt::format("edit.sphere {} {} {}", cell(), small, block),
         fmt::format("edit.cylinder {} 2 {} {}", cell(), small, block),
         fmt::format("edit.extrude {} {} {}", cell(), face, small - 2),
         fmt::format("edit.replace {} stone {}", corners, block),
         one_of({fmt::format("edit.paint {} 3 #00ff00", cell()), fmt::format("edit.dirt {} 3", cell())}),
         fmt::format("edit.select {}", corners),
         one_of({"edit.copy", "edit.cut", "edit.delete", "edit.rotate", "edit.flip x", "edit.spin",
                 "edit.reflect y", "edit.move 1 0 -1", "edit.stack 1 " + face}),
         fmt::format("edit.paste {} {}", cell(), one_of({"", "air"})),
         one_of({"edit.mirror off", "edit.mirror off", "edit.mirror x", "edit.mirror xz 1 0.5"}),
         one_of({"edit.spawn " + cell(), "edit.item " + cell() + " red_flag", "edit.pad " + corners,
                 "edit.door", "edit.platform 0 2 0"}),
         fmt::format("edit.{} {}{}", small == 1 ? "remove" : "entity", dice.between(1, 12),
                     small == 1 ? "" : " y 2")});
}

// The plain version: every change in order, each switched on or off.
struct Ledger {
    struct Line {
        BuilderId builder = 0;
        Change change;
        bool is_on = true;
    };
    std::vector<Line> lines;

    void add(BuilderId builder, const Change& change) {
        std::erase_if(lines, [&](const Line& line) { return line.builder == builder && !line.is_on; });
        lines.push_back({builder, change});
    }
    bool toggle(BuilderId builder, bool on) {
        Line* chosen = nullptr;
        for (Line& line : lines) {
            if (line.builder == builder && line.is_on != on && !(on && chosen)) chosen = &line;
        }
        if (chosen) chosen->is_on = on;
        return chosen != nullptr;
    }
    [[nodiscard]] Level replay(Level level) const {
        for (const Line& line : lines) {
            if (line.is_on) must(apply_change(line.change, level));
        }
        return level;
    }
};

TEST_CASE("three builders with all tools and undo and redo match the plain version") {
    for (int seed = 0; seed < short_or_long(3, 100); ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Studio studio;
        fill(studio.open.level().world, {-6, -6, -6}, {6, -2, 6}, "stone");
        const Level first = studio.level();
        Ledger ledger;
        for (int turn = 0; turn < 300; ++turn) {
            const BuilderId builder = dice.between(1, 3);
            const int choice = dice.between(1, 8);
            studio.last_change = {};
            if (choice <= 2) {
                REQUIRE(studio.ask(choice == 1 ? "edit.undo" : "edit.redo", builder).has_value() ==
                        ledger.toggle(builder, choice == 2));
                const Level expected = ledger.replay(first);
                REQUIRE(studio.world().checksum() == expected.world.checksum());
                REQUIRE(studio.level().entities == expected.entities);
            } else if (studio.ask(random_edit(dice), builder) && !studio.last_change.is_empty()) {
                ledger.add(builder, studio.last_change);
            }
        }
        CHECK(ledger.lines.size() > 40);
        for (const BuilderId builder : {2, 1, 3}) {
            while (studio.ask("edit.undo", builder)) {
            }
        }
        CHECK(studio.world().hash() == first.world.hash());
        CHECK(studio.level().entities.empty());
    }
}

TEST_CASE_FIXTURE(Studio, "undo keeps what a friend wrote later even if it is the same") {
    run("edit.fill 0 0 0 2 0 0 stone", 1);
    run("edit.set 1 0 0 stone; edit.set 2 0 0 brick", 2);
    run("edit.undo", 1);
    CHECK(std::array{kind_at({0, 0, 0}), kind_at({1, 0, 0}), kind_at({2, 0, 0})} ==
          std::array<std::string, 3>{"air", "stone", "brick"});
    run("edit.set 0 0 0 glass", 2);
    run("edit.redo", 1);
    CHECK(kind_at({0, 0, 0}) == "glass");
}

TEST_CASE_FIXTURE(Studio, "a stroke is undone and redone as one") {
    run("edit.set 0 0 0 stone");
    workshop.set_stroke(1, true);
    run("edit.set 1 0 0 stone; edit.set 2 0 0 stone; edit.set 1 0 0 brick");
    workshop.set_stroke(1, false);
    run("edit.set 3 0 0 stone");
    CHECK(run("edit.undo; edit.undo") == "undid 2 blocks");
    CHECK(kind_at({0, 0, 0}) == "stone");
    CHECK(run("edit.redo") == "redid 2 blocks");
    CHECK(kind_at({1, 0, 0}) == "brick");
    CHECK(kind_at({3, 0, 0}) == "air");
}

TEST_CASE_FIXTURE(Studio, "a million blocks undo exactly") {
    run("edit.sphere 40 40 40 30 brick; edit.dirt 40 70 40 20");
    const std::string before = world().hash();
    CHECK(run("edit.fill 0 0 0 99 99 99 stone; edit.undo") == "undid 1000000 blocks");
    CHECK(world().hash() == before);
}

TEST_CASE("a full history drops its oldest steps and the rest still undo exactly") {
    constexpr std::size_t most_bytes = 250'000;
    Dice dice(50);
    Level level{World(shipped_kinds())};
    History history(most_bytes);
    std::vector<std::uint64_t> checksums;
    for (int step = 0; step < 400; ++step) {
        checksums.push_back(level.world.checksum());
        must(history.perform(1,
                             {fill_diff(Box::around(dice.cell(undo_space), 4),
                                        block_of("plain", Rgb{static_cast<std::uint32_t>(step % 4)}))},
                             level));
        REQUIRE(history.memory_bytes() <= most_bytes);
    }
    for (; history.undo(1, level); checksums.pop_back()) REQUIRE(level.world.checksum() == checksums.back());
    CHECK(checksums.size() > 100);
    CHECK(checksums.size() < 390);
}

}  // namespace

}  // namespace cinder
