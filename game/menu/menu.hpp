// Which menu is on screen, and the small ones: main, pause, waiting, and the questions.
#pragma once

#include "game/menu/lobby_screens.hpp"

namespace cinder {

class Menu {
public:
    // `run` is given the statements that buttons stand for.
    Menu(Session& session, const Window& window, Path fonts, std::function<void(const Statement&)> run)
        : session_(session), window_(window), fonts_(std::move(fonts)), run_(std::move(run)) {}

    [[nodiscard]] bool is_open() const;
    [[nodiscard]] bool is_paused() const {
        return std::holds_alternative<Pause>(screen_) && !session_.attempt() && !setback_;
    }
    [[nodiscard]] bool is_at_start() const {
        return std::holds_alternative<Closed>(screen_) && !session_.client() && !session_.attempt() &&
               !setback_;
    }
    [[nodiscard]] bool wants_text() const { return is_open() && gui_ && Gui::wants_text(); }

    void handle(const SDL_Event& event);
    // Esc: closes what is open, or opens the pause menu.
    void back();
    void pause();
    // F2 in a match with guests. Pressing it again says yes.
    void ask_to_build();
    void draw();

private:
    struct Closed {};
    struct Pause {};
    struct Players {};
    struct BuildQuestion {};
    struct EndQuestion {};
    struct Match {
        std::vector<std::string> levels;
    };

    void draw_screen(Widgets& widgets);
    void draw_start(Widgets& widgets);
    void draw_pause(Widgets& widgets, Client& client);
    void draw_players(Widgets& widgets, const Client& client);
    void draw_match(Widgets& widgets, const Client& client);
    void draw_question(Widgets& widgets);
    void draw_identity(Widgets& widgets);
    void draw_waiting(Widgets& widgets);
    void draw_setback(Widgets& widgets);

    Session& session_;
    const Window& window_;
    Path fonts_;
    std::function<void(const Statement&)> run_;
    std::optional<Gui> gui_;  // Not made until a menu is first shown.
    std::variant<Closed, HostScreen, JoinScreen, Pause, Players, Match, BuildQuestion, EndQuestion> screen_;
    std::optional<Session::Setback> setback_;
    bool is_new_setback_ = false;
    std::optional<std::string> name_being_typed_;
    std::string password_;
    int games_seen_ = 0;
    std::optional<bool> can_recover_;  // Looked up once for each visit to the main menu.
};

}  // namespace cinder
