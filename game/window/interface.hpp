// The parts of the window that keys and commands act on.
#pragma once

#include "game/menu/menu.hpp"
#include "game/ui/chat_box.hpp"
#include "game/ui/console_panel.hpp"
#include "game/ui/pins.hpp"
#include "game/window/frame_export.hpp"

namespace cinder {

struct Interface {
    Session& session;
    ConsolePanel& console;
    ChatBox& chat;
    Menu& menu;
    Builder& builder;
    Pins& pins;
    // Reports a refusal, and a success that cannot be seen.
    std::function<void(const Statement&)> run;
    FrameExport& frames;
    bool shows_scores = false;
    bool looks_round = false;  // In a replay, where the mouse is otherwise a pointer.

    [[nodiscard]] bool has_game_keys() const {
        return !console.is_open() && !menu.is_open() && !chat.is_open();
    }
};

// What the usual keys run, where that needs a window.
void add_interface_commands(Interface& interface);

}  // namespace cinder
