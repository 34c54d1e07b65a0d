// The console that slides down over the game.
#pragma once

#include <SDL.h>

#include "engine/console/script.hpp"
#include "game/ui/line_editor.hpp"
#include "game/ui/theme.hpp"

namespace cinder {

class ConsolePanel {
public:
    explicit ConsolePanel(Console& console);

    [[nodiscard]] bool is_open() const { return open_; }
    void set_open(bool open) { open_ = open; }
    // Keys, text and the wheel, while it is open.
    void handle(const SDL_Event& event);

    void print(std::string_view text, Colour colour);
    // Green for success and red for failure.
    void print(const Reply& reply);

    void update(double seconds);
    void draw(Canvas& canvas);

private:
    struct LogLine {
        std::string text;
        Colour colour;
        double printed_at = 0;
    };

    void handle_key(const SDL_Keysym& key);
    void submit();
    [[nodiscard]] std::string name_being_typed() const;
    void refresh_suggestions();
    void accept_suggestion();

    void draw_log(Canvas& canvas, float bottom);
    void draw_input(Canvas& canvas, const Rect& strip);
    void draw_suggestions(Canvas& canvas, float top);

    Console& console_;
    Script script_;
    LineEditor editor_;
    std::deque<LogLine> log_;
    std::vector<Listing> suggestions_;
    std::optional<Listing> hint_;  // For the name whose values are being typed.
    int chosen_ = 0;
    int lines_scrolled_ = 0;

    bool open_ = false;
    double openness_ = 0;
    double clock_ = 0;
    double last_key_at_ = 0;
    double rows_to_slide_ = 0;
};

}  // namespace cinder
