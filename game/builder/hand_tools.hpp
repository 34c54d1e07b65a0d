// The tools that a builder holds. Each turns a gesture into the statement that the console would send.
#pragma once

#include "game/editor/site.hpp"

namespace cinder {

// What each click after the first one fixes.
enum class Stage : std::uint8_t {
    across,  // A cell in the plane of the clicked face.
    level,   // A cell at the same height.
    point,   // Any cell.
    depth,   // A distance out from the plane.
};

struct Gesture {
    bool removes = false;  // It was begun with the left button.
    glm::ivec3 block{0};   // That was clicked.
    glm::ivec3 normal{0, 1, 0};
    glm::ivec3 second_block{0};  // Where it is now, before the depth.
    glm::ivec3 second_normal{0, 1, 0};
    glm::ivec3 rise{0, 1, 0};  // The way in which the depth counts.
    int depth = 0;

    // In front of the face to build, and behind it to remove.
    [[nodiscard]] glm::ivec3 first() const { return removes ? block : block + normal; }
    [[nodiscard]] glm::ivec3 second() const { return removes ? second_block : second_block + second_normal; }
    [[nodiscard]] glm::ivec3 last() const { return second() + rise * depth; }
};

// What a builder has to hand.
struct Kit {
    const World& world;
    Desk desk;
    Block held;
    int brush_radius = 2;
    EntityKind entity_kind = EntityKind::spawn;
    int yaw_degrees = 0;
    glm::ivec3 nudge{0};  // Of a paste.
};

struct HandTool {
    enum class Manner : std::uint8_t {
        clicks,
        lays,     // Held, it goes on along the plane of the first face.
        brushes,  // Held, it goes on wherever it points.
    };

    std::string_view name;
    std::string_view right_button;  // What it does, for the hint.
    std::string_view left_button;
    std::string_view keys;
    Manner manner = Manner::clicks;
    std::vector<Stage> stages;
    std::function<std::optional<Statement>(const Gesture&, const Kit&)> statement;
};

enum class Tool : std::uint8_t {
    block,
    box,
    room,
    wall,
    stairs,
    line,
    sphere,
    cylinder,
    extrude,
    flood,
    replace,
    paint,
    dirt,
    grass,
    select,
    move,
    stack,
    paste,
    things
};

// In the order of Tool.
const std::vector<HandTool>& hand_tools();
// A pad and a teleporter need a second click, for where they go.
std::vector<Stage> stages_of(Tool tool, const Kit& kit);

// Puts a statement together.
class Phrase {
public:
    explicit Phrase(std::string name) : statement_{std::move(name)} {}

    Phrase& operator<<(std::string_view word);
    Phrase& operator<<(int number) { return *this << std::to_string(number); }
    Phrase& operator<<(glm::ivec3 cell) { return *this << cell.x << cell.y << cell.z; }
    Phrase& block(Block block, const BlockKinds& kinds);
    operator Statement() const { return statement_; }

private:
    Statement statement_;
};

}  // namespace cinder
