// Which menu is on screen, and the small ones: main, pause, waiting, and the questions.
#pragma once

#include "game/menu/build_panel.hpp"
#include "game/menu/level_browser.hpp"
#include "game/menu/lobby_screens.hpp"
#include "game/menu/replay_browser.hpp"
#include "game/menu/settings_screen.hpp"
#include "game/ui/title.hpp"

namespace cinder {

class Menu {
public:
    // `run` is given the statements that buttons stand for.
    Menu(Session& session, Builder& builder, const Window& window, Path fonts,
         std::function<void(const Statement&)> run)
        : session_(session),
          builder_(builder),
          window_(window),
          fonts_(std::move(fonts)),
          run_(std::move(run)) {}

    [[nodiscard]] bool is_open() const;
    [[nodiscard]] bool is_paused() const {
        return std::holds_alternative<Pause>(screen_) && !session_.attempt() && !setback_;
    }
    [[nodiscard]] bool is_at_start() const {
        return std::holds_alternative<Closed>(screen_) && !session_.client() && !session_.attempt() &&
               !setback_;
    }
    // Since the main menu came up.
    [[nodiscard]] double seconds_at_start() const {
        return to_seconds(Clock::now() - started_at_.value_or(Clock::now()));
    }
    // It takes the mouse, and leaves the keys to the game.
    [[nodiscard]] bool shows_transport() const;
    [[nodiscard]] bool wants_text() const { return is_open() && gui_ && Gui::wants_text(); }

    // Not null while it waits for a key to bind.
    KeysPage* key_taker();

    void handle(const SDL_Event& event);
    // Esc: closes what is open, or opens the pause menu.
    void back();
    void pause();
    // A guest calls a vote, and a match with guests is stopped only when this is asked twice.
    void switch_mode();
    void toggle_build_panel();
    [[nodiscard]] bool shows_build_panel() const { return std::holds_alternative<BuildPanel>(screen_); }
    // Both ask first if there is unsaved work.
    void quit();
    void open_file(const std::string& path);
    void draw(Canvas& canvas);
    // Whether a button or another control was pressed since the last call.
    bool take_press() { return std::exchange(was_pressed_, false); }

private:
    struct Closed {};
    struct Pause {};
    struct Players {};
    struct Credits {
        Result<std::string> text;
    };
    struct BuildQuestion {};
    struct EndQuestion {};
    struct Match {
        std::vector<std::string> levels;
    };

    struct SaveQuestion {
        std::function<void()> next;
        std::optional<Pending> saving;
        std::string failure;
    };
    struct DropQuestion {
        std::string path;
    };

    // Does it now, or once the question about unsaved work is answered.
    void after_saving(std::function<void()> next);
    void open_level(const LevelBrowser::Opening& opening);
    void draw_save_question(Widgets& widgets);
    void draw_drop_question(Widgets& widgets);
    void draw_screen(Widgets& widgets);
    // Empty unless one of the screens that need no game is open, and otherwise whether it stays.
    std::optional<bool> draw_free_screen(Widgets& widgets);
    void draw_start(Widgets& widgets);
    bool draw_credits(Widgets& widgets);
    void draw_viewer_choices(Widgets& widgets);
    void draw_pause_choices(Widgets& widgets, const Client& client);
    void draw_pause(Widgets& widgets, Client& client);
    void draw_players(Widgets& widgets, const Client& client);
    void draw_match(Widgets& widgets, const Client& client);
    void draw_question(Widgets& widgets);
    void draw_name(Widgets& widgets);
    void leave_subscreen();
    void draw_waiting(Widgets& widgets);
    void offer_copy(Widgets& widgets, const Path& journal);
    void draw_setback(Widgets& widgets);

    Session& session_;
    Builder& builder_;
    const Window& window_;
    Path fonts_;
    std::function<void(const Statement&)> run_;
    std::optional<Gui> gui_;  // Not made until a menu is first shown.
    std::variant<Closed, HostScreen, JoinScreen, Pause, Players, Match, BuildQuestion, EndQuestion,
                 SaveQuestion, DropQuestion, BuildPanel, LevelBrowser, ReplayBrowser, Credits, SettingsScreen>
        screen_;
    std::optional<Session::Setback> setback_;
    bool is_new_setback_ = false;
    std::optional<std::string> name_being_typed_;
    std::string password_;
    std::optional<Time> started_at_;
    int games_seen_ = 0;
    bool has_active_control_ = false;
    bool was_pressed_ = false;
    std::optional<bool> can_recover_;  // Looked up once for each visit to the main menu.
};

}  // namespace cinder
