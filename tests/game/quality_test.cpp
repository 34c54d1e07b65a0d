#include "game/view/quality_governor.hpp"
#include "tests/support/fixtures.hpp"

namespace cinder {
namespace {

// Draws frames whose cost follows from the picture that the governor asks for.
struct Machine {
    QualityGovernor governor;
    Dice dice{30};
    Time now;
    double pixels_ms = 0;  // At full size and low.
    double fixed_ms = 0;
    double high_factor = 1.5;

    // Returns how often the picture changed.
    int run(Duration length) {
        int changes = 0;
        for (const Time end = now + length; now < end;) {
            const PictureChoice choice = governor.choice();
            const double preset = choice.quality == Quality::high     ? high_factor
                                  : choice.quality == Quality::medium ? 1.3
                                                                      : 1;
            const double hitch = dice.one_in(40) ? 6 : dice.real(0.8, 1.2);
            const Duration work =
                from_seconds((fixed_ms + pixels_ms * preset * choice.scale * choice.scale) * hitch / 1000);
            now += std::max(work, Duration(1s) / governor.frame_cap());
            governor.count_frame(work, now);
            changes += governor.choice() != choice;
        }
        return changes;
    }
};

TEST_CASE_FIXTURE(Machine, "a fast machine gets the finest picture") {
    pixels_ms = 0.5;
    run(10s);
    CHECK(governor.choice() == PictureChoice{Quality::high, 1});
    CHECK(governor.frame_cap() >= 240);
}

TEST_CASE_FIXTURE(Machine, "resolution and frame cap follow the load down and up") {
    pixels_ms = 60;
    run(4s);
    CHECK(governor.choice() == PictureChoice{Quality::low, 0.5});
    CHECK(governor.frame_cap() == 60);
    pixels_ms = 8;
    run(30s);
    CHECK(governor.choice() == PictureChoice{Quality::low, 1});
    CHECK(governor.frame_cap() == 90);
}

TEST_CASE_FIXTURE(Machine, "resolution is kept where giving it up saves nothing") {
    fixed_ms = 30;
    run(60s);
    CHECK(governor.choice().scale == 1);
}

TEST_CASE("the picture settles at any load") {
    for (double load_ms = 0.5; load_ms < 100; load_ms *= 1.15) {
        Machine machine{.pixels_ms = load_ms, .high_factor = 7};
        machine.run(60s);
        CHECK_MESSAGE(machine.run(120s) <= 1, load_ms);
    }
}

}  // namespace

}  // namespace cinder
