// What a director stages: a level, a cast with the inputs of each part, and a camera. It is saved as
// .cbscene.
#pragma once

#include "game/replay/news.hpp"

namespace cinder {

constexpr std::uint32_t scene_format_version = 1;
constexpr Tick longest_scene = 5 * 60 * ticks_per_second;

// What an actor does in one tick.
struct Deed {
    Buttons buttons = 0;
    Look look;
    Weapon weapon = Weapon::blaster;

    static auto fields(auto& self) { return std::tie(self.buttons, self.look, self.weapon); }
};

struct Character {
    std::string name;
    std::uint8_t number = 0;  // Gives the colour and the team, and stays when others leave.
    glm::ivec3 start_mm{0};
    Look start_look;
    std::vector<Deed> part;  // From the first tick. Afterwards the character stands still.

    static auto fields(auto& self) {
        return std::tie(self.name, self.number, self.start_mm, self.start_look, self.part);
    }
};

struct Scene {
    std::shared_ptr<const Level> level;
    std::shared_ptr<const Bytes> level_file;
    std::string level_name;
    RuleList rules;
    std::vector<Character> cast;
    CameraPath camera;

    static Result<Scene> on(Level level, std::string level_name, const Rules& rules);
    static Result<Scene> decode_from(ByteView file, const SharedKinds& kinds);
    [[nodiscard]] Bytes encode_file() const;
    // Until the last part or camera key is over.
    [[nodiscard]] Tick length() const;
};

// The first tick of a scene, at which nobody has acted yet.
constexpr Tick scene_start = 1;

}  // namespace cinder
