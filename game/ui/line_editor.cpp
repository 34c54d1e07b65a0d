#include "game/ui/line_editor.hpp"

#include <algorithm>

#include "engine/console/statement.hpp"
#include "engine/core/text.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_history_lines = 1000;

}  // namespace

std::string LineEditor::text() const {
    return to_utf8(line_);
}

std::string LineEditor::before_cursor() const {
    return to_utf8(line_.substr(0, cursor_));
}

void LineEditor::insert(std::string_view utf8) {
    erase(0);
    // One past the limit, so that an overlong line is refused and not run cut short.
    const std::u32string added = to_code_points(printable(utf8, longest_line_bytes + 1 - line_.size()));
    line_.insert(cursor_, added);
    move(static_cast<int>(added.size()));
    history_index_ = history_.size();
}

void LineEditor::move(int count, bool selects) {
    cursor_ = std::clamp(cursor_ + count, 0, static_cast<int>(line_.size()));
    if (!selects) anchor_ = cursor_;
}

void LineEditor::erase(int count) {
    if (anchor_ == cursor_) move(count, true);
    line_.erase(std::min(anchor_, cursor_), std::abs(cursor_ - anchor_));
    anchor_ = cursor_ = std::min(anchor_, cursor_);
}

void LineEditor::select_all() {
    anchor_ = 0;
    cursor_ = static_cast<int>(line_.size());
}

std::string LineEditor::before_selection() const {
    return to_utf8(line_.substr(0, std::min(anchor_, cursor_)));
}

std::string LineEditor::selection() const {
    return to_utf8(line_.substr(std::min(anchor_, cursor_), std::abs(cursor_ - anchor_)));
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
    if (history_.size() > most_history_lines) history_.erase(history_.begin());
    history_index_ = history_.size();
    line_.clear();
    anchor_ = cursor_ = 0;
    return submitted;
}

void LineEditor::recall(int direction) {
    if (direction < 0 ? history_index_ == 0 : !shows_history()) return;
    show_entry(history_index_ + direction);
}

bool LineEditor::search(std::string_view text, bool older) {
    for (std::size_t index = older ? history_index_ : history_.size(); index-- > 0;) {
        if (ascii_lower(to_utf8(history_[index])).find(ascii_lower(text)) == std::string::npos ||
            (older && history_[index] == line_))
            continue;
        show_entry(index);
        return true;
    }
    return false;
}

void LineEditor::show_entry(std::size_t index) {
    if (!shows_history()) draft_ = line_;
    history_index_ = index;
    line_ = shows_history() ? history_[history_index_] : draft_;
    anchor_ = cursor_ = static_cast<int>(line_.size());
}

std::vector<std::string> LineEditor::history() const {
    std::vector<std::string> lines(history_.size());
    std::ranges::transform(history_, lines.begin(), to_utf8);
    return lines;
}

void LineEditor::set_history(const std::vector<std::string>& lines) {
    history_.clear();
    for (const std::string& line : std::span(lines).last(std::min(lines.size(), most_history_lines)))
        history_.push_back(to_code_points(printable(line, longest_line_bytes)));
    history_index_ = history_.size();
}

}  // namespace cinder
