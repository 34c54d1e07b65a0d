// The default keys, and the mouse. Keys go by position, except for shortcuts with Ctrl, which go by letter.
#pragma once

#include "game/apps/session.hpp"
#include "game/ui/builder.hpp"
#include "game/ui/console_panel.hpp"

namespace cinder {

class PlayerInput {
public:
    // `run` is given the statements that keys and clicks stand for.
    PlayerInput(Session& session, ConsolePanel& console, Builder& builder,
                std::function<void(const Statement&)> run)
        : session_(session), console_(console), builder_(builder), run_(std::move(run)) {}

    void handle(const SDL_Event& event);

    [[nodiscard]] bool wants_mouse() const {
        return session_.client() && !console_.is_open() && !shows_keys_;
    }
    [[nodiscard]] bool shows_keys() const { return shows_keys_; }
    [[nodiscard]] bool shows_scores() const { return shows_scores_; }

private:
    bool handle_anywhere(const SDL_KeyboardEvent& key);
    void handle_key(const SDL_KeyboardEvent& key, Client& client);
    void handle_building_key(const SDL_Keysym& key);
    void handle_click(const SDL_MouseButtonEvent& click, Client& client);
    void turn(const SDL_MouseMotionEvent& motion, Client& client) const;
    void release_everything();

    Session& session_;
    ConsolePanel& console_;
    Builder& builder_;
    std::function<void(const Statement&)> run_;
    bool shows_keys_ = false;
    bool shows_scores_ = false;
};

}  // namespace cinder
