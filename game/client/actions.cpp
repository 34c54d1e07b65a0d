#include "game/client/actions.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace cinder {
namespace {

std::vector<Action> list_actions() {
    using enum Action::Manner;
    const auto always = [](const char* label, const char* line, const char* keys,
                           Action::Manner manner = once) { return Action{label, line, keys, keys, manner}; };
    std::vector<Action> all = {
        always("Forward", "+forward", "w pad_stickup"),
        always("Back", "+back", "s pad_stickdown"),
        always("Left", "+left", "a pad_stickleft"),
        always("Right", "+right", "d pad_stickright"),
        always("Jump, or fly up", "+jump", "space pad_a"),
        {"Sprint, or fly down", "+sprint; +descend", "lshift pad_l3", "lshift pad_b"},
        {"Crouch", "+crouch", "lctrl pad_b"},
        {"Fire", "+fire", "mouse1 pad_rt"},
        {"Second fire", "+fire2", "mouse2 pad_lt"},
        {"Punch", "+punch", "f pad_r3"},
        {"Guard", "+guard", "g pad_y"},
        {"Flare", "+flare", "q pad_up"},
        {"Smoke", "+smoke", "e pad_down"},
        {"Cover block", "+cover", "r pad_x"},
        {"Give up this life", "+giveup", "k"},
        {"Scores", "+scores", "tab pad_back"},
        {"Place", "+place", "", "mouse2 pad_rt"},
        {"Remove", "+remove", "", "mouse1 pad_lt"},
        {"Pick a block", "build.pick", "", "mouse3 pad_r3"},
        {"Pick a colour", "build.pick colour", "", "i"},
        {"Blocks and more", "build.panel", "", "tab pad_y"},
        {"Next tool", "build.tool next", "", "f pad_down", repeats},
        {"Previous tool", "build.tool previous", "", "v pad_up", repeats},
        {"Single blocks", "build.tool block", "", "b"},
        {"Next hotbar tab", "build.tab next", "", "e pad_back"},
        {"Previous hotbar tab", "build.tab previous", "", "q"},
        {"Turn", "build.turn", "", "r pad_x"},
        {"Flip", "build.flip", "", "x"},
        {"Shift ahead", "build.shift ahead", "", "up", repeats},
        {"Shift back", "build.shift back", "", "down", repeats},
        {"Shift left", "build.shift left", "", "left", repeats},
        {"Shift right", "build.shift right", "", "right", repeats},
        {"Shift up", "build.shift up", "", "pageup", repeats},
        {"Shift down", "build.shift down", "", "pagedown", repeats},
        {"Delete", "build.delete", "", "delete backspace"},
        {"Undo (also Ctrl+Z)", "edit.undo", "", "pad_left"},
        {"Redo (also Ctrl+Y)", "edit.redo", "", "pad_right"},
        {"Larger brush", "build.brush += 1", "", "rightbracket", repeats},
        {"Smaller brush", "build.brush -= 1", "", "leftbracket", repeats},
        {"Fly faster", "build.speed += 1", "", "equals"},
        {"Fly slower", "build.speed -= 1", "", "minus"},
        {"Mirror", "build.mirror", "", "m"},
        {"Work light", "toggle build.light", "", "l"},
        {"Walk or fly", "edit.walk", "", "g pad_l3"},
        always("Try the weapons", "build.try", "h"),
        always("Next slot", "slot next", "wheeldown pad_rb"),
        always("Previous slot", "slot previous", "wheelup pad_lb"),
        always("Chat", "chat", "t"),
        always("Team chat", "chat team", "y"),
        always("Play or build", "global.switch", "f2", in_menus_too),
        {"Yes, or ready", "answer yes", "f3 pad_right", "f3", in_menus_too},
        {"No", "answer no", "f4 pad_left", "f4", in_menus_too},
        always("Console", "console", "f1 grave", in_menus_too),
        always("Full screen", "toggle render.fullscreen", "f11", in_menus_too),
        always("Screenshot", "screenshot", "f12", in_menus_too),
    };
    for (const auto& [line, keys] : {std::pair("+forward", "w pad_stickup"),
                                     {"+back", "s pad_stickdown"},
                                     {"+left", "a pad_stickleft"},
                                     {"+right", "d pad_stickright"},
                                     {"+jump", "e pad_rt"},
                                     {"+scores", "tab pad_back"},
                                     {"console", "f1 grave"},
                                     {"toggle render.fullscreen", "f11"},
                                     {"screenshot", "f12"}})
        std::ranges::find(all, line, &Action::line)->watch_keys = keys;
    const auto watching = [](const char* label, const char* line, const char* keys,
                             Action::Manner manner = once) {
        return Action{label, line, "", "", manner, keys};
    };
    all.insert(all.end(), {
                              watching("Fly down", "+descend", "q pad_lt"),
                              watching("Fly fast", "+sprint", "lshift pad_l3"),
                              watching("Look round", "+look", "mouse2"),
                              watching("Pause", "replay.pause", "space pad_a"),
                              watching("Five seconds back", "replay.skip -5", "left pad_left", repeats),
                              watching("Five seconds on", "replay.skip 5", "right pad_right", repeats),
                              watching("A tick back", "replay.step -1", "comma", repeats),
                              watching("A tick on", "replay.step 1", "period", repeats),
                              watching("Slower", "replay.speed slower", "down pad_down"),
                              watching("Faster", "replay.speed faster", "up pad_up"),
                              watching("Next kill", "replay.kill next", "n pad_x"),
                              watching("Previous kill", "replay.kill previous", "b"),
                              watching("Next camera", "replay.camera next", "c pad_y"),
                              watching("Next player", "replay.follow next", "f wheeldown pad_rb"),
                              watching("Previous player", "replay.follow previous", "v wheelup pad_lb"),
                              watching("Hide the HUD", "toggle hud.visible", "h"),
                              watching("Add a character", "director.add", "i"),
                              watching("Record a part", "director.record", "r pad_b"),
                              watching("Set a camera key", "director.key", "k pad_r3"),
                              watching("Undo in a scene", "director.undo", "z"),
                          });
    constexpr int slots_in_play = 4;
    for (int slot = 1; slot <= 10; ++slot) {
        const std::string key = std::to_string(slot % 10);
        all.push_back({fmt::format("Slot {}", slot), fmt::format("slot {}", slot),
                       slot <= slots_in_play ? key : "", key});
    }
    return all;
}

}  // namespace

const std::vector<Action>& actions() {
    static const std::vector<Action> all = list_actions();
    return all;
}

const Action* action_of(std::string_view line) {
    const auto found = std::ranges::find(actions(), line, &Action::line);
    return found == actions().end() ? nullptr : &*found;
}

}  // namespace cinder
