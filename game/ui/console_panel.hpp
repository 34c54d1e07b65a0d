// The console that slides down over the game.
#pragma once

#include <SDL.h>

#include "engine/console/completion.hpp"
#include "engine/console/script.hpp"
#include "engine/platform/window.hpp"
#include "game/ui/console_log.hpp"
#include "game/ui/line_editor.hpp"

namespace cinder {

class ConsolePanel {
public:
    ConsolePanel(Console& console, Completer completer, const Window& window, Path history_file);
    ConsolePanel(const ConsolePanel&) = delete;
    ConsolePanel& operator=(const ConsolePanel&) = delete;
    ~ConsolePanel() = default;

    [[nodiscard]] bool is_open() const { return open_; }
    [[nodiscard]] bool has_typing() const { return !editor_.text().empty(); }
    void set_open(bool open) { open_ = open; }
    // Esc: ends a search, or closes it.
    void back() { open_ = std::exchange(search_, std::nullopt).has_value(); }
    // Keys, text and the mouse, while it is open.
    void handle(const SDL_Event& event);

    void print(std::string_view text, Colour colour) { log_.print(text, colour); }
    // Green for success and red for failure.
    void print(const Reply& reply);

    // Whether the newest reply since the last call was a success, if there was one.
    std::optional<bool> take_outcome() { return std::exchange(outcome_, {}); }

    void update(double seconds);
    // The share of the window, from the top, behind which nothing need be drawn.
    [[nodiscard]] float share_covered() const;
    void draw(Canvas& canvas);

private:
    struct Search {
        std::string text;
        bool has_found = true;
    };

    void handle_key(const SDL_Keysym& key);
    // False for a key that ends the search and then does what it always does.
    bool handle_search_key(const SDL_Keysym& key);
    void copy_or_stop();
    void paste();
    void submit();
    void refresh_completion();
    void accept_option();

    void draw_input(Canvas& canvas, const Rect& strip);
    void draw_completion(Canvas& canvas, float top);

    const Aliases& aliases_;
    Aliases coming_aliases_;  // As they will be once the lines that wait have run.
    Completer completer_;
    const Window& window_;
    Path history_file_;
    Script script_;
    LineEditor editor_;
    ConsoleLog log_;
    Completion completion_;
    int chosen_ = 0;
    bool has_chosen_ = false;  // With Up or Down, after which Enter takes the option too.
    std::optional<Search> search_;

    std::optional<bool> outcome_;
    bool open_ = false;
    double openness_ = 0;
    double seconds_since_key_ = 0;
    float canvas_height_ = 0;
};

}  // namespace cinder
