// Words that the edit.* commands take, besides numbers.
#pragma once

#include "engine/console/arguments.hpp"
#include "engine/voxel/block.hpp"
#include "engine/voxel/box.hpp"

namespace cinder {

// BLOCK [#RRGGBB]
struct BlockName {
    std::string kind;
    std::optional<Rgb> tint;

    void read_from(Arguments& arguments) {
        arguments.read(kind);

        if (arguments.next_starts_with('#')) arguments.read(tint);
    }
    [[nodiscard]] Result<Block> in(const BlockKinds& kinds) const { return kinds.block(kind, tint); }
};

struct Axis {
    int index = 1;

    void read_from(Arguments& arguments) { index = static_cast<int>(arguments.read_choice({"x", "y", "z"})); }
};

struct Direction {
    glm::ivec3 step{0};

    void read_from(Arguments& arguments) {
        const auto face = static_cast<int>(arguments.read_choice({"-x", "+x", "-y", "+y", "-z", "+z"}));
        step = along(face / 2, face % 2 * 2 - 1);
    }
    [[nodiscard]] std::string text() const {
        return fmt::format("{}{}", step[main_axis(step)] < 0 ? '-' : '+', "xyz"[main_axis(step)]);
    }
};

struct Angle {
    int quarters = 1;

    void read_from(Arguments& arguments) {
        quarters = static_cast<int>(arguments.read_choice({"90", "180", "270"})) + 1;
    }
};

}  // namespace cinder
