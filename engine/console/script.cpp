#include "engine/console/script.hpp"

#include "engine/core/text.hpp"

namespace cinder {

void Script::add_lines(std::string_view text, const std::string& source) {
    int number = 0;
    for (std::string& line : split_lines(text)) {
        lines_.push_back(
            {std::move(line), source.empty() ? "" : fmt::format("{} line {}: ", source, ++number)});
    }
}

void Script::add_stream(std::string_view piece) {
    unfinished_line_ += piece;
    const std::size_t complete = unfinished_line_.rfind('\n') + 1;
    add_lines(std::string_view(unfinished_line_).substr(0, complete));
    // Just enough of an endless line is kept for it to be refused.
    unfinished_line_ = unfinished_line_.substr(complete, longest_line_bytes + 1);
}

void Script::advance(Duration budget) {
    const Time deadline = Clock::now() + budget;
    do {
        if (has_work()) start_next();
        if (!pending_) continue;
        const std::optional<Reply> reply = pending_();
        if (!reply) return;
        pending_ = nullptr;
        finish(*reply);
    } while (has_work() && Clock::now() < deadline);
}

void Script::cancel() {
    lines_.clear();
    statements_.clear();
    if (std::exchange(pending_, nullptr)) finish(fail("stopped waiting"));
}

void Script::start_next() {
    if (statements_.empty()) {
        const auto parsed = parse_line(lines_.front().text);
        place_ = std::move(lines_.front().place);
        lines_.pop_front();
        if (!parsed) return finish(tl::unexpected(parsed.error()));
        statements_.assign(parsed->begin(), parsed->end());
        if (statements_.empty()) return;
    }
    Outcome outcome = console_.run(statements_.front());
    statements_.pop_front();
    if (const auto* reply = std::get_if<Reply>(&outcome)) return finish(*reply);
    pending_ = std::get<Pending>(std::move(outcome));
}

void Script::finish(const Reply& reply) {
    any_failed_ |= !reply;
    if (!reply) return sink_(tl::unexpected(place_ + reply.error()));
    if (!reply->empty()) sink_(reply);
}

std::string reply_text(const Reply& reply) {
    return reply ? *reply : "error: " + reply.error();
}

}  // namespace cinder
