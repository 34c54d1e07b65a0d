#include "game/ui/line_editor.hpp"

#include <algorithm>

#include "engine/console/statement.hpp"
#include "engine/core/text.hpp"

namespace cinder {

std::string LineEditor::text() const {
    return to_utf8(line_);
}

std::string LineEditor::before_cursor() const {
    return to_utf8(line_.substr(0, cursor_));
}

void LineEditor::insert(std::string_view utf8) {
    // One past the limit, so that an overlong line is refused and not run cut short.
    const std::u32string added = to_code_points(printable(utf8, longest_line_bytes + 1 - line_.size()));
    line_.insert(cursor_, added);
    cursor_ += static_cast<int>(added.size());
    history_index_ = history_.size();
}

void LineEditor::move(int count) {
    cursor_ = std::clamp(cursor_ + count, 0, static_cast<int>(line_.size()));
}

void LineEditor::erase(int count) {
    const int from = cursor_;
    move(count);
    line_.erase(std::min(from, cursor_), std::abs(cursor_ - from));
    cursor_ = std::min(from, cursor_);
}

int LineEditor::word_length(int direction) const {
    int end = cursor_;
    const auto next_is = [&](bool space) {
        const int index = direction < 0 ? end - 1 : end;
        return index >= 0 && index < std::ssize(line_) && (line_[index] == U' ') == space;
    };
    while (next_is(true)) end += direction;
    while (next_is(false)) end += direction;
    return end - cursor_;
}

std::string LineEditor::submit(bool keep_in_history) {
    std::string submitted = text();
    if (keep_in_history && !line_.empty() && (history_.empty() || history_.back() != line_))
        history_.push_back(line_);
    history_index_ = history_.size();
    line_.clear();
    cursor_ = 0;
    return submitted;
}

void LineEditor::recall(int direction) {
    if (direction < 0 ? history_index_ == 0 : !shows_history()) return;
    if (!shows_history()) draft_ = line_;
    history_index_ += direction;
    line_ = shows_history() ? history_[history_index_] : draft_;
    cursor_ = static_cast<int>(line_.size());
}

}  // namespace cinder
