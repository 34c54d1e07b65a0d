// One line of text being typed, with a cursor and the lines typed before.
#pragma once

#include <string>
#include <vector>

namespace cinder {

class LineEditor {
public:
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string before_cursor() const;
    [[nodiscard]] bool shows_history() const { return history_index_ < history_.size(); }

    void insert(std::string_view utf8);
    // Counted in characters; negative is backward. Both stop at the ends of the line.
    void move(int count);
    void erase(int count);
    // To the near end of the word before the cursor, or the far end of the one after.
    [[nodiscard]] int word_length(int direction) const;

    // Clears the line.
    std::string submit(bool keep_in_history = true);
    // -1 is older. Coming back past the newest restores what was being typed.
    void recall(int direction);

private:
    std::u32string line_;
    int cursor_ = 0;
    std::vector<std::u32string> history_;
    std::size_t history_index_ = 0;
    std::u32string draft_;
};

}  // namespace cinder
