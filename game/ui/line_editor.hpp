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
    void move(int count, bool selects = false);
    // Just the selection, if there is one.
    void erase(int count);
    void select_all();
    [[nodiscard]] std::string before_selection() const;
    [[nodiscard]] std::string selection() const;
    // To the near end of the word before the cursor, or the far end of the one after.
    [[nodiscard]] int word_length(int direction) const;

    // Clears the line.
    std::string submit(bool keep_in_history = true);
    // -1 is older. Coming back past the newest restores what was being typed.
    void recall(int direction);
    // Shows the newest line that holds the text, or with `older` the one before that. False if there is none.
    bool search(std::string_view text, bool older);
    [[nodiscard]] std::vector<std::string> history() const;
    void set_history(const std::vector<std::string>& lines);

private:
    void show_entry(std::size_t index);

    std::u32string line_;
    int cursor_ = 0;
    int anchor_ = 0;  // The other end of the selection.
    std::vector<std::u32string> history_;
    std::size_t history_index_ = 0;
    std::u32string draft_;
};

}  // namespace cinder
