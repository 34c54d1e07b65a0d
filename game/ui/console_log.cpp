#include "game/ui/console_log.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace cinder {
namespace {

constexpr std::size_t most_log_lines = 10'000;
constexpr std::size_t longest_line_shown = 2000;
constexpr double most_rows_to_slide = 12;
constexpr double line_fade_seconds = 0.2;
constexpr float console_row_height = 20;

}  // namespace

void ConsoleLog::print(std::string_view text, Colour colour) {
    for (const std::string& line : split_lines(text)) {
        lines_.push_back({printable(line, longest_line_shown), colour, next_number_++, clock_});
        if (lines_.size() > most_log_lines) lines_.pop_front();
        lines_scrolled_ > 0 ? scroll(1)
                            : void(rows_to_slide_ = std::min(rows_to_slide_ + 1, most_rows_to_slide));
    }
}

void ConsoleLog::scroll(int lines) {
    lines_scrolled_ = std::max(std::min(lines_scrolled_ + lines, static_cast<int>(lines_.size()) - 1), 0);
}

std::optional<std::uint64_t> ConsoleLog::line_at(float y) const {
    const auto row = std::ranges::find_if(
        rows_drawn_, [&](const auto& drawn) { return std::abs(drawn.first - y) <= console_row_height / 2; });
    return row == rows_drawn_.end() ? std::nullopt : std::optional(row->second);
}

void ConsoleLog::start_selection(float y) {
    const auto line = line_at(y);
    selection_ = line ? std::optional(std::pair(*line, *line)) : std::nullopt;
}

void ConsoleLog::stretch_selection(float y) {
    if (selection_) selection_->second = line_at(y).value_or(selection_->second);
}

bool ConsoleLog::is_selected(const Line& line) const {
    return selection_ && line.number >= std::min(selection_->first, selection_->second) &&
           line.number <= std::max(selection_->first, selection_->second);
}

std::string ConsoleLog::take_selection() {
    std::vector<std::string_view> selected;
    for (const Line& line : lines_) {
        if (is_selected(line)) selected.push_back(line.text);
    }
    selection_.reset();
    return fmt::to_string(fmt::join(selected, "\n"));
}

void ConsoleLog::update(double seconds) {
    clock_ += seconds;
    rows_to_slide_ *= std::exp(-18 * seconds);
}

void ConsoleLog::draw(Canvas& canvas, float bottom) {
    rows_drawn_.clear();
    float y = bottom + console_row_height * (static_cast<float>(rows_to_slide_) - 0.8f);
    for (auto line = lines_.rbegin() + lines_scrolled_; line != lines_.rend() && y > -console_row_height;
         ++line) {
        const double arrived = std::min((clock_ - line->printed_at) / line_fade_seconds, 1.0);
        const auto indent = static_cast<float>(24 * (1 - arrived) * (1 - arrived));
        const auto rows = canvas.wrap(line->text, console_text_size, canvas.size().x - 2 * console_margin);
        for (auto row = rows.rbegin(); row != rows.rend(); ++row, y -= console_row_height) {
            if (y >= bottom) continue;
            rows_drawn_.emplace_back(y, line->number);
            if (is_selected(*line))
                canvas.fill({{0, y - console_row_height / 2}, {canvas.size().x, console_row_height}},
                            theme::selection);
            canvas.text({console_margin + indent, y}, *row,
                        {console_text_size, faded(line->colour, arrived)});
        }
    }
    if (lines_scrolled_ > 0)
        theme::draw_label(canvas, {canvas.size().x - 90, 20}, fmt::format("{} more below", lines_scrolled_),
                          12, theme::accent);
}

}  // namespace cinder
