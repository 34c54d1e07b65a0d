// What has been said lately, and the line being typed.
#pragma once

#include <deque>

#include <SDL.h>

#include "engine/render/canvas.hpp"
#include "game/protocol/messages.hpp"
#include "game/ui/line_editor.hpp"

namespace cinder {

class ChatBox {
public:
    [[nodiscard]] bool is_open() const { return open_; }
    void set_open(bool open, bool to_team = false) {
        open_ = just_opened_ = open;
        to_team_ = to_team;
    }
    // While it is open. Gives the statement once a line is entered, so that the text is never parsed.
    std::optional<Statement> handle(const SDL_Event& event);

    void add(const Notice& chat);
    void draw(Canvas& canvas, double seconds);

private:
    struct Said {
        Notice chat;
        double age_seconds = 0;
    };

    void type(std::string_view utf8);

    LineEditor editor_;
    std::deque<Said> lines_;
    bool open_ = false;
    bool to_team_ = false;
    bool just_opened_ = false;  // The key that opened it must not type into it.
};

}  // namespace cinder
