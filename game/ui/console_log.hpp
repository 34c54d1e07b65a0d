// The console's scrollback, in which lines can be selected with the mouse.
#pragma once

#include <deque>

#include "game/ui/theme.hpp"

namespace cinder {

constexpr float console_text_size = 15;
constexpr float console_margin = 16;

class ConsoleLog {
public:
    void print(std::string_view text, Colour colour);
    void clear() { *this = {}; }
    // Positive is back in time.
    void scroll(int lines);
    void scroll_to_end() { lines_scrolled_ = 0; }

    // `y` is in canvas units.
    void start_selection(float y);
    void stretch_selection(float y);
    // Its lines, after which nothing is selected.
    std::string take_selection();

    void update(double seconds);
    void draw(Canvas& canvas, float bottom);

private:
    struct Line {
        std::string text;
        Colour colour;
        std::uint64_t number = 0;
        double printed_at = 0;
    };

    [[nodiscard]] std::optional<std::uint64_t> line_at(float y) const;
    [[nodiscard]] bool is_selected(const Line& line) const;

    std::deque<Line> lines_;
    std::uint64_t next_number_ = 0;
    std::vector<std::pair<float, std::uint64_t>>
        rows_drawn_;  // The middle of each, from the bottom up, and its line.
    std::optional<std::pair<std::uint64_t, std::uint64_t>> selection_;
    int lines_scrolled_ = 0;
    double clock_ = 0;
    double rows_to_slide_ = 0;
};

}  // namespace cinder
