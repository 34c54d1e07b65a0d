// The default keys, and the mouse. Keys go by position, except for shortcuts with Ctrl, which go by letter.
#pragma once

#include "game/apps/session.hpp"
#include "game/builder/builder.hpp"
#include "game/menu/menu.hpp"
#include "game/ui/chat_box.hpp"
#include "game/ui/console_panel.hpp"

namespace cinder {

class PlayerInput {
public:
    // `run` is given the statements that keys and clicks stand for.
    PlayerInput(Session& session, ConsolePanel& console, ChatBox& chat, Menu& menu, Builder& builder,
                std::function<void(const Statement&)> run)
        : session_(session),
          console_(console),
          chat_(chat),
          menu_(menu),
          builder_(builder),
          run_(std::move(run)) {}

    void handle(const SDL_Event& event);

    [[nodiscard]] bool wants_mouse() const { return !console_.is_open() && !menu_.is_open(); }
    [[nodiscard]] bool wants_text() const {
        return console_.is_open() || chat_.is_open() || menu_.wants_text();
    }
    [[nodiscard]] bool shows_scores() const { return shows_scores_; }

private:
    bool handle_anywhere(const SDL_KeyboardEvent& key);
    void close_or_pause();
    void switch_mode(const Client& client);
    void handle_key(const SDL_KeyboardEvent& key, Client& client);

    void handle_click(const SDL_MouseButtonEvent& click, Client& client);
    void turn(const SDL_MouseMotionEvent& motion, Client& client) const;
    void release_everything();

    Session& session_;
    ConsolePanel& console_;
    ChatBox& chat_;
    Menu& menu_;
    Builder& builder_;
    std::function<void(const Statement&)> run_;

    bool shows_scores_ = false;
};

}  // namespace cinder
